<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Surf’s Up</Name>
  <About>Crates do not mind spikes.</About>
  <Hint>A crate cannot hop while you stand on it. One that has gone on ahead can be called back, even all the way.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#f1e9f6</Background>
    <Foreground>#59467a</Foreground>
    <Sticky>#ffc93c</Sticky>
    <Player>#1479c9</Player>
    <FontColor>#372a4f</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="warehouse" />
    <Wall x="10" y="240" width="20" height="480" />
    <Wall x="50" y="444" width="60" height="72" />
    <Crate x="96" y="424" />
    <Wall x="360" y="432" width="20" height="16" />
    <Wall x="370" y="370" width="24" height="12" />
    <PlayerSpawn x="44" y="396" />
    <Wall x="390" y="460" width="620" height="40" />
    <Spikes x="408" y="436" width="584" height="24" />
    <Wall x="750" y="422" width="100" height="116" />
    <Switch x="97" y="434" width="30" height="16" channel="triangle" />
    <Gate x="751" y="307" width="14" height="114" channel="triangle" />
    <Wall x="772" y="242" width="56" height="16" />
    <Wall x="798" y="307" width="4" height="114" />
    <PlayerExit x="778" y="344" />
  </Map>
</Level>
