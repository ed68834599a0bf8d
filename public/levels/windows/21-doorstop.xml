<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Doorstop</Name>
  <About>The crate slides straight past the switch.</About>
  <Hint>A crate stops at anything solid, and you are solid. After that, mind which way you shake.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#1f2a30</Background>
    <Foreground>#8fb0b8</Foreground>
    <Sticky>#ffe08a</Sticky>
    <Player>#ff8a5c</Player>
    <FontColor>#e3f0f2</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="warehouse" />
    <Wall x="10" y="240" width="20" height="480" />
    <Wall x="790" y="240" width="20" height="480" />
    <Wall x="400" y="460" width="760" height="40" />
    <Crate x="60" y="424" />
    <Switch x="400" y="434" width="48" height="16" channel="triangle" />
    <Wall x="740" y="385" width="80" height="110" />
    <Wall x="605" y="230" width="90" height="20" />
    <Gate x="360" y="228" width="400" height="16" channel="triangle" open="true" />
    <Wall x="90" y="230" width="140" height="20" />
    <PlayerSpawn x="200" y="428" />
    <PlayerExit x="70" y="200" />
  </Map>
</Level>
