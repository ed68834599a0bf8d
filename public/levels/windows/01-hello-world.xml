<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Hello, World</Name>
  <About>The door is downhill.</About>
  <Hint>You need no jump at all here.</Hint>
  <Par>0</Par>
  <Style>
    <Background>#fdf6e3</Background>
    <Foreground>#33364a</Foreground>
    <Sticky>#9be564</Sticky>
    <Player>#f2434f</Player>
    <FontColor>#33364a</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="meadow" />
    <Decoration x="500" y="150" width="420" height="40" content="Walk with {move}. Falling is free." size="14" />
    <Box x="110" y="330" width="220" height="300" />
    <Box x="310" y="375" width="180" height="210" />
    <Box x="480" y="415" width="160" height="130" />
    <Box x="680" y="455" width="240" height="50" />
    <PlayerSpawn x="60" y="168" />
    <PlayerExit x="720" y="410" />
  </Map>
</Level>
