<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Forklift</Name>
  <About>The shelf is too high for a hop.</About>
  <Hint>A note can lift a crate. But your own jumps shake it too, so think who should go first.</Hint>
  <Par>3</Par>
  <Style>
    <Background>#e9eef0</Background>
    <Foreground>#3f5a68</Foreground>
    <Sticky>#ffc93c</Sticky>
    <Player>#e03e52</Player>
    <FontColor>#24363f</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="warehouse" />
    <Wall x="10" y="240" width="20" height="480" />
    <Wall x="790" y="240" width="20" height="480" />
    <Wall x="320" y="460" width="600" height="40" />
    <Wall x="700" y="402" width="160" height="156" />
    <Wall x="610" y="394" width="100" height="20" pinned="true" />
    <Crate x="420" y="424" />
    <Switch x="760" y="318" width="36" height="16" channel="square" />
    <Spikes x="685" y="321" width="90" height="22" />
    <Wall x="65" y="385" width="90" height="110" />
    <Wall x="255" y="240" width="90" height="20" />
    <Gate x="500" y="138" width="400" height="16" channel="square" open="true" />
    <Wall x="740" y="140" width="80" height="20" />
    <PlayerSpawn x="220" y="428" />
    <PlayerExit x="745" y="110" />
    <Spikes x="685" y="208" width="190" height="24" />
  </Map>
</Level>
