<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Top and Bottom</Name>
  <About>The floor rises only so far, and one crate is too short for the switch.</About>
  <Hint>Leave one crate on the shelf, and bring the other under it. Then keep out of their way.</Hint>
  <Par>1</Par>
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
    <Frame x="400" y="100" width="800" height="200" />
    <Wall x="13" y="338" width="26" height="16" />
    <Wall x="630" y="338" width="80" height="16" />
    <Wall x="260" y="204" width="520" height="16" />
    <Spikes x="260" y="188" width="520" height="24" />
    <Wall x="45" y="108" width="90" height="16" />
    <Gate x="280" y="108" width="380" height="16" channel="diamond" open="true" />
    <Wall x="505" y="108" width="70" height="16" />
    <Wall x="775" y="58" width="50" height="116" />
    <Switch x="777" y="130" width="42" height="32" channel="diamond" />
    <Crate x="260" y="464" />
    <Crate x="400" y="464" />
    <PlayerSpawn x="720" y="468" />
    <PlayerExit x="40" y="80" />
  </Map>
</Level>
