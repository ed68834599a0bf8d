<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Bookends</Name>
  <About>Two crates to stop in two places, and only one edge to stop them.</About>
  <Hint>A crate that has stopped stays put when the edge moves on. Which one gets there first?</Hint>
  <Par>2</Par>
  <Style>
    <Background>#f3f6fb</Background>
    <Foreground>#2c4f8c</Foreground>
    <Sticky>#9be564</Sticky>
    <Player>#f2434f</Player>
    <FontColor>#1d3561</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="blueprint" />
    <Frame x="200" y="240" width="400" height="480" />
    <Wall x="400" y="88" width="800" height="16" />
    <Wall x="215" y="40" width="30" height="80" />
    <Wall x="400" y="168" width="800" height="16" />
    <Crate x="300" y="64" />
    <Crate x="340" y="144" />
    <Switch x="390" y="74" width="48" height="16" channel="circle" />
    <Switch x="620" y="154" width="60" height="16" channel="circle" />
    <Wall x="45" y="450" width="90" height="60" />
    <Spikes x="180" y="468" width="180" height="24" />
    <Wall x="320" y="450" width="100" height="60" />
    <Gate x="530" y="428" width="320" height="16" channel="circle" open="true" />
    <Spikes x="535" y="468" width="330" height="24" />
    <Wall x="750" y="395" width="100" height="170" />
    <Gate x="732" y="243" width="16" height="134" channel="circle" />
    <PlayerSpawn x="40" y="408" />
    <PlayerExit x="772" y="290" />
  </Map>
</Level>
