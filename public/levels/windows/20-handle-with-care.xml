<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Handle with Care</Name>
  <About>That crate is loose.</About>
  <Hint>A shake sends a crate sliding until it hits something. A shake upward makes it hop.</Hint>
  <Par>1</Par>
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
    <Wall x="290" y="160" width="540" height="20" />
    <Wall x="320" y="130" width="40" height="40" />
    <Wall x="530" y="270" width="500" height="20" />
    <Wall x="250" y="460" width="460" height="40" />
    <Wall x="720" y="460" width="120" height="40" />
    <Spikes x="570" y="468" width="180" height="24" />
    <Crate x="80" y="134" />
    <Switch x="42" y="432" width="40" height="16" channel="circle" />
    <Gate x="410" y="360" width="20" height="160" channel="circle" />
    <PlayerSpawn x="350" y="428" />
    <PlayerExit x="740" y="420" />
    <Hand x="180" y="70" way="right" />
    <Hand x="420" y="70" way="up-right" />
    <Decoration x="130" y="300" width="200" height="40" content="Shake the window." size="14" />
  </Map>
</Level>
