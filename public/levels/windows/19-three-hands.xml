<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Three Hands</Name>
  <About>Three switches, one trapdoor, and only one of you.</About>
  <Hint>The notes that carried you can hold two switches at once. Set them before you step on the third.</Hint>
  <Par>3</Par>
  <Style>
    <Background>#dde5ee</Background>
    <Foreground>#3b4a61</Foreground>
    <Sticky>#f2b134</Sticky>
    <Player>#e23e57</Player>
    <FontColor>#27344a</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="corkboard" />
    <Wall x="200" y="460" width="400" height="40" />
    <Wall x="420" y="305" width="40" height="350" />
    <Wall x="190" y="350" width="100" height="20" pinned="true" />
    <Wall x="35" y="290" width="70" height="20" />
    <Wall x="235" y="230" width="190" height="20" pinned="true" />
    <Wall x="620" y="390" width="40" height="180" />
    <Wall x="760" y="390" width="80" height="180" />
    <Gate x="680" y="308" width="80" height="16" channel="circle" />
    <Switch x="680" y="292" width="32" height="16" channel="circle" />
    <Wall x="680" y="470" width="80" height="20" />
    <Spikes x="520" y="468" width="160" height="24" />
    <PlayerSpawn x="330" y="428" />
    <PlayerExit x="680" y="440" />
    <Switch x="291" y="386" width="30" height="20" channel="circle" />
    <Switch x="381" y="260" width="30" height="20" channel="circle" />
  </Map>
</Level>
