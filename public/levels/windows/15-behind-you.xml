<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Behind You</Name>
  <About>Wherever you jump, the cage comes too.</About>
  <Hint>The cage moves past you only while you stand. Look for a gap in it, or for a place to duck.</Hint>
  <Par>4</Par>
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
    <Wall x="310" y="370" width="620" height="20" />
    <Wall x="670" y="260" width="100" height="240" />
    <Wall x="275" y="305" width="70" height="110" />
    <Wall x="390" y="148" width="80" height="16" />
    <Wall x="238" y="460" width="476" height="40" />
    <Wall x="511" y="476" width="70" height="8" />
    <Wall x="673" y="460" width="254" height="40" />
    <Wall x="792" y="220" width="16" height="440" />
    <Spikes x="101" y="293" width="22" height="414" pinned="true" />
    <Spikes x="191" y="96" width="158" height="20" pinned="true" />
    <Spikes x="425" y="96" width="150" height="20" pinned="true" />
    <Spikes x="511" y="293" width="22" height="414" pinned="true" />
    <PlayerSpawn x="205" y="348" />
    <PlayerExit x="76" y="420" />
  </Map>
</Level>
