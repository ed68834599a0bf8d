<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Free Fall</Name>
  <About>One fall, and a crooked shaft.</About>
  <Hint>Walk off with the window far right, and pull it left once you are below the wall.</Hint>
  <Par>1</Par>
  <Style>
    <Background>#f3efe6</Background>
    <Foreground>#3b3b58</Foreground>
    <Sticky>#c77dff</Sticky>
    <Player>#e4572e</Player>
    <FontColor>#3b3b58</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="360" width="800" height="800" scene="sky" />
    <Decoration x="620" y="150" width="300" height="40" content="A whole fall costs one jump at most." size="14" />
    <Box x="120" y="95" width="240" height="30" />
    <Box x="415" y="95" width="30" height="190" sticky="true" />
    <Box x="635" y="315" width="330" height="30" sticky="true" />
    <Box x="165" y="415" width="330" height="30" sticky="true" />
    <Box x="695" y="720" width="210" height="40" />
    <PlayerSpawn x="60" y="68" />
    <PlayerExit x="730" y="680" />
  </Map>
</Level>
