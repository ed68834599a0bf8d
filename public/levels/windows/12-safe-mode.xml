<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Safe Mode</Name>
  <About>Everything that you know, on one long road.</About>
  <Hint>The plain wall is not responding. Give it a flick.</Hint>
  <Par>5</Par>
  <Style>
    <Background>#0b1fa8</Background>
    <Foreground>#ffffff</Foreground>
    <Sticky>#7df9ff</Sticky>
    <Player>#ffd23f</Player>
    <FontColor>#ffffff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="1050" y="240" width="2100" height="480" scene="crash" />
    <Decoration x="260" y="170" width="420" height="40" content="A problem was found between you and the door." size="14" />
    <Box x="90" y="440" width="180" height="80" sticky="true" />
    <Box x="465" y="440" width="190" height="80" sticky="true" />
    <Box x="610" y="440" width="100" height="80" />
    <Box x="800" y="340" width="200" height="280" sticky="true" />
    <Box x="1142.5" y="405" width="145" height="150" sticky="true" />
    <Box x="1152.5" y="152" width="25" height="304" />
    <Box x="1740" y="440" width="320" height="80" sticky="true" />
    <Box x="2000" y="380" width="200" height="200" sticky="true" />
    <PlayerSpawn x="80" y="388" />
    <PlayerExit x="2020" y="260" />
  </Map>
</Level>
