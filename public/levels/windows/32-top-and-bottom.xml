<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Top and Bottom</Name>
  <About>One crate for each tray.</About>
  <Hint>The floor lifts both crates, but a tray only keeps one. Fill the high one first.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#0f4c55</Background>
    <Foreground>#c2f0ea</Foreground>
    <Sticky>#ffb3d1</Sticky>
    <Player>#ffb627</Player>
    <FontColor>#e6fbf8</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="blueprint" />
    <Frame x="400" y="100" width="800" height="200" />
    <Wall x="25" y="278" width="50" height="16" />
    <Wall x="43" y="255" width="14" height="30" />
    <Switch x="18" y="262" width="32" height="16" channel="diamond" />
    <Wall x="775" y="408" width="50" height="16" />
    <Wall x="757" y="385" width="14" height="30" />
    <Switch x="782" y="392" width="32" height="16" channel="diamond" />
    <Crate x="300" y="464" />
    <Crate x="400" y="464" />
    <PlayerSpawn x="500" y="468" />
    <Wall x="515" y="166" width="370" height="12" />
    <Wall x="560" y="68" width="280" height="16" />
    <Gate x="428" y="118" width="16" height="84" channel="diamond" />
    <Spikes x="555" y="154" width="30" height="24" />
    <Wall x="708" y="116" width="16" height="112" />
    <PlayerExit x="670" y="140" />
  </Map>
</Level>
