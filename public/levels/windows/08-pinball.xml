<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Pinball</Name>
  <About>Up the plunger, and then a very long way across.</About>
  <Hint>Launch up the lane. Then jump beside the wall and flick the window left, so that it bats you.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#24123a</Background>
    <Foreground>#ff4fa3</Foreground>
    <Sticky>#35e0c2</Sticky>
    <Player>#ffe14d</Player>
    <FontColor>#f3e8ff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="arcade" />
    <Hand x="660" y="110" way="left" />
    <Box x="788" y="125" width="24" height="250" />
    <Box x="758" y="365" width="84" height="230" sticky="true" />
    <Box x="668" y="465" width="96" height="30" />
    <Box x="610" y="465" width="20" height="30" sticky="true" />
    <Box x="125" y="452" width="250" height="24" sticky="true" />
    <Box x="12" y="350" width="24" height="180" sticky="true" />
    <PlayerSpawn x="690" y="438" />
    <PlayerExit x="80" y="420" />
  </Map>
</Level>
