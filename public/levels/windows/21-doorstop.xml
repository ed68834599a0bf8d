<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Doorstop</Name>
  <About>Two switches, one crate, and a door that shuts when you step away.</About>
  <Hint>A crate stops at anything solid, and you are solid. A gate cannot shut on a crate.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#dff0e8</Background>
    <Foreground>#2f5f57</Foreground>
    <Sticky>#ffc93c</Sticky>
    <Player>#e8590c</Player>
    <FontColor>#1d3d38</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="warehouse" />
    <Wall x="10" y="240" width="20" height="480" />
    <Wall x="790" y="240" width="20" height="480" />
    <Wall x="400" y="460" width="760" height="40" />
    <Wall x="60" y="385" width="80" height="110" />
    <Crate x="560" y="424" />
    <Switch x="330" y="434" width="48" height="16" channel="triangle" />
    <Gate x="315" y="228" width="350" height="16" channel="triangle" open="true" />
    <Wall x="530" y="228" width="80" height="16" />
    <Switch x="530" y="214" width="36" height="16" channel="square" />
    <Wall x="696" y="160" width="168" height="320" />
    <Gate x="620" y="380" width="16" height="120" channel="square" />
    <Wall x="642" y="436" width="24" height="8" />
    <PlayerSpawn x="200" y="428" />
    <PlayerExit x="735" y="420" />
  </Map>
</Level>
