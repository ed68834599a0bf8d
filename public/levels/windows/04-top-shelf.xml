<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Top Shelf</Name>
  <About>The honey is out of reach.</About>
  <Hint>Raise the window. Take a running jump, and pull it down.</Hint>
  <Par>1</Par>
  <Style>
    <Background>#fff8dc</Background>
    <Foreground>#5b3a1a</Foreground>
    <Sticky>#f5b301</Sticky>
    <Player>#3d6fe0</Player>
    <FontColor>#5b3a1a</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="kitchen" />
    <Hand x="150" y="300" way="up" />
    <Hand x="430" y="220" way="down" />
    <Box x="400" y="460" width="800" height="40" sticky="true" />
    <Box x="635" y="322" width="330" height="24" sticky="true" />
    <Box x="550" y="387" width="20" height="106" />
    <Box x="740" y="387" width="20" height="106" />
    <PlayerSpawn x="110" y="428" />
    <PlayerExit x="660" y="290" />
  </Map>
</Level>
