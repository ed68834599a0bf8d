<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Sorting Office</Name>
  <About>Every shake moves both crates. Look before you touch the window.</About>
  <Hint>A plain slide loses a crate, whichever way it goes. Both of them have something to hop.</Hint>
  <Par>2</Par>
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
    <Wall x="55" y="178" width="70" height="16" />
    <Wall x="88" y="166" width="16" height="40" />
    <Spikes x="50" y="166" width="60" height="24" />
    <Crate x="300" y="114" />
    <Wall x="225" y="268" width="230" height="16" />
    <Wall x="460" y="268" width="120" height="16" />
    <Wall x="510" y="203" width="20" height="114" />
    <Wall x="332" y="296" width="16" height="40" />
    <Wall x="408" y="296" width="16" height="40" />
    <Wall x="370" y="308" width="60" height="16" />
    <Spikes x="370" y="296" width="60" height="24" />
    <Crate x="300" y="244" />
    <Wall x="73" y="308" width="106" height="16" />
    <Wall x="118" y="288" width="16" height="24" />
    <Wall x="110" y="460" width="180" height="40" />
    <Wall x="450" y="460" width="140" height="40" />
    <Wall x="740" y="460" width="80" height="40" />
    <Spikes x="290" y="468" width="180" height="24" />
    <Spikes x="610" y="468" width="180" height="24" />
    <Gate x="450" y="378" width="20" height="124" channel="circle" />
    <Wall x="468" y="308" width="104" height="16" />
    <PlayerSpawn x="60" y="428" />
    <PlayerExit x="745" y="420" />
    <Wall x="365" y="138" width="550" height="16" />
    <Switch x="65" y="294" width="86" height="16" channel="circle" />
    <Wall x="740" y="278" width="80" height="56" />
    <Wall x="620" y="278" width="80" height="56" />
    <Wall x="550" y="286" width="60" height="40" />
    <Wall x="680" y="298" width="40" height="16" />
    <Spikes x="680" y="286" width="40" height="24" />
    <Switch x="550" y="260" width="56" height="16" channel="circle" />
  </Map>
</Level>
