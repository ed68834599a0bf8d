<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Leap of Faith</Name>
  <About>The bridge is only there when you cannot reach it.</About>
  <Hint>A bridge need not be there when you jump, only when you land.</Hint>
  <Par>4</Par>
  <Style>
    <Background>#f0dcb4</Background>
    <Foreground>#6b4423</Foreground>
    <Sticky>#7cc95a</Sticky>
    <Player>#d7263d</Player>
    <FontColor>#4a2f17</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="corkboard" />
    <Wall x="85" y="450" width="170" height="60" />
    <Gate x="465" y="428" width="190" height="16" channel="circle" open="true" />
    <Wall x="700" y="390" width="200" height="180" />
    <Wall x="700" y="431" width="20" height="138" pinned="true" />
    <Switch x="773" y="431" width="34" height="18" channel="circle" />
    <Switch x="627" y="431" width="34" height="18" channel="triangle" />
    <Gate x="325" y="238" width="170" height="16" channel="triangle" open="true" />
    <Wall x="85" y="140" width="170" height="20" />
    <Spikes x="385" y="469" width="430" height="22" />
    <PlayerSpawn x="50" y="408" />
    <PlayerExit x="50" y="110" />
  </Map>
</Level>
