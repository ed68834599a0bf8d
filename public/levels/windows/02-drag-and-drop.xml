<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Drag and Drop</Name>
  <About>Too far to jump. Or is it?</About>
  <Hint>Run and jump at the edge. Keep running, and move the window left.</Hint>
  <Par>1</Par>
  <Style>
    <Background>#e3f2fd</Background>
    <Foreground>#1f3a5f</Foreground>
    <Sticky>#9be564</Sticky>
    <Player>#ff7043</Player>
    <FontColor>#1f3a5f</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="mountains" />
    <Hand x="395" y="235" way="left" />
    <Decoration x="400" y="130" width="520" height="40" content="Press {jump}, then move the window with {steer}." size="14" />
    <Box x="162.5" y="415" width="325" height="130" />
    <Box x="630" y="415" width="340" height="130" />
    <PlayerSpawn x="120" y="338" />
    <PlayerExit x="690" y="330" />
  </Map>
</Level>
