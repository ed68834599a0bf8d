<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Borrowed Time</Name>
  <About>Each bridge lasts as long as the crate is on its switch.</About>
  <Hint>A sliding crate takes no notice of the window. Set it off and keep up, and then do the same on the way back.</Hint>
  <Par>5</Par>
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
    <Wall x="400" y="100" width="760" height="20" />
    <Crate x="40" y="74" />
    <Wall x="65" y="450" width="90" height="60" />
    <Gate x="175" y="428" width="130" height="16" channel="circle" open="true" />
    <Gate x="530" y="288" width="100" height="16" channel="square" open="true" />
    <PlayerSpawn x="90" y="408" />
    <Wall x="400" y="47" width="760" height="18" />
    <Switch x="245" y="82.5" width="350" height="15" channel="circle" />
    <Switch x="540" y="64.5" width="400" height="15" channel="triangle" />
    <Switch x="761" y="74" width="34" height="24" channel="square" />
    <Wall x="723" y="360" width="114" height="240" />
    <Spikes x="388" y="468" width="556" height="24" />
    <Gate x="355" y="388" width="130" height="16" channel="triangle" open="true" />
    <Switch x="746" y="232" width="32" height="16" channel="diamond" latch="true" />
    <Gate x="425" y="207" width="110" height="14" channel="circle" open="true" />
    <Wall x="105" y="208" width="170" height="16" />
    <Gate x="108" y="155" width="16" height="90" channel="diamond" />
    <PlayerExit x="55" y="180" />
  </Map>
</Level>
