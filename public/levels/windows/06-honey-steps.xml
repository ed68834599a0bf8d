<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Honey Steps</Name>
  <About>Two steps, each as big as the desk.</About>
  <Hint>Before each jump, set the window high and right. In the air, pull it down and left.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#2b1d0e</Background>
    <Foreground>#f6e7c1</Foreground>
    <Sticky>#e8a317</Sticky>
    <Player>#7ee0ff</Player>
    <FontColor>#f6e7c1</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="hive" />
    <Hand x="100" y="300" way="up-right" />
    <Hand x="270" y="250" way="down-left" />
    <Box x="95" y="460" width="190" height="40" sticky="true" />
    <Box x="415" y="395" width="130" height="170" sticky="true" />
    <Box x="720" y="330" width="160" height="300" sticky="true" />
    <PlayerSpawn x="70" y="428" />
    <PlayerExit x="720" y="160" />
  </Map>
</Level>
