<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Bookends</Name>
  <About>Two switches, each in the middle of nowhere.</About>
  <Hint>The right edge stops a crate, and so do you. One shake can do for both.</Hint>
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
    <Frame x="240" y="240" width="480" height="480" />
    <Wall x="400" y="100" width="800" height="20" />
    <Crate x="40" y="74" />
    <Crate x="40" y="464" />
    <Switch x="544" y="84" width="48" height="16" channel="circle" />
    <Switch x="274" y="473" width="48" height="14" channel="circle" />
    <Wall x="750" y="425" width="100" height="110" />
    <Wall x="605" y="270" width="90" height="20" />
    <Gate x="350" y="268" width="420" height="16" channel="circle" open="true" />
    <Wall x="70" y="270" width="140" height="20" />
    <PlayerSpawn x="140" y="468" />
    <PlayerExit x="50" y="240" />
  </Map>
</Level>
