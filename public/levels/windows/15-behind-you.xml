<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Behind You</Name>
  <About>These spikes follow you through the air.</About>
  <Hint>You cannot pull yourself past pinned spikes. Get round them on foot, before you jump.</Hint>
  <Par>3</Par>
  <Style>
    <Background>#f8e3dc</Background>
    <Foreground>#7a3b3b</Foreground>
    <Sticky>#7cc9a0</Sticky>
    <Player>#1f7ac4</Player>
    <FontColor>#552828</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="corkboard" />
    <Wall x="110" y="440" width="220" height="80" />
    <Wall x="510" y="440" width="180" height="80" />
    <Wall x="740" y="390" width="120" height="180" />
    <Spikes x="262" y="312.5" width="24" height="225" pinned="true" />
    <Spikes x="680" y="256" width="240" height="20" pinned="true" />
    <Wall x="450" y="180" width="300" height="20" />
    <PlayerSpawn x="50" y="388" />
    <PlayerExit x="335" y="150" />
  </Map>
</Level>
