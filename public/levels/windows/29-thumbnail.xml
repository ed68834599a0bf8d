<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Thumbnail</Name>
  <About>The desk is too small for this jump.</About>
  <Hint>Watch the dotted box as the window shrinks.</Hint>
  <Par>4</Par>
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
    <Frame x="245" y="240" width="490" height="480" />
    <Wall x="730" y="440" width="140" height="80" />
    <Wall x="450" y="440" width="60" height="80" />
    <Wall x="38" y="440" width="76" height="80" />
    <Spikes x="248" y="465" width="344" height="30" />
    <Spikes x="570" y="465" width="180" height="30" />
    <Switch x="36" y="392" width="32" height="16" channel="triangle" latch="true" />
    <PlayerSpawn x="740" y="388" />
    <Gate x="150" y="298" width="80" height="16" channel="triangle" open="true" />
    <Wall x="455" y="210" width="70" height="20" />
    <PlayerExit x="465" y="180" />
  </Map>
</Level>
