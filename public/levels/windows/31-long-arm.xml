<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Long Arm</Name>
  <About>The door is deep in the rock, and the note will not reach the shore.</About>
  <Hint>A small window can go further across the desk, so pinned things go further across the level.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#f3f6fb</Background>
    <Foreground>#2c4f8c</Foreground>
    <Sticky>#9be564</Sticky>
    <Player>#f2434f</Player>
    <FontColor>#1d3561</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="blueprint" />
    <Frame x="260" y="240" width="520" height="480" />
    <Wall x="620" y="440" width="360" height="80" />
    <Wall x="670" y="200" width="260" height="400" />
    <Wall x="470" y="440" width="60" height="20" pinned="true" />
    <PlayerSpawn x="500" y="388" />
    <PlayerExit x="740" y="150" pinned="true" />
    <Wall x="18" y="345" width="36" height="110" />
    <Wall x="45" y="440" width="90" height="80" />
    <Spikes x="265" y="460" width="350" height="40" />
    <Wall x="263" y="257.5" width="314" height="175" />
  </Map>
</Level>
