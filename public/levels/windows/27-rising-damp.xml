<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Rising Damp</Name>
  <About>The frame is solid now, and the bottom edge is a floor.</About>
  <Hint>Raise the bottom edge past the spikes and they are gone. Lower it again to get under a wall.</Hint>
  <Par>1</Par>
  <Style>
    <Background>#17427a</Background>
    <Foreground>#cfe4ff</Foreground>
    <Sticky>#7df9c4</Sticky>
    <Player>#ffd23f</Player>
    <FontColor>#eaf3ff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="blueprint" />
    <Frame x="400" y="120" width="800" height="240" />
    <Spikes x="210" y="460" width="180" height="40" />
    <Wall x="360" y="220" width="40" height="440" />
    <Spikes x="495" y="390" width="130" height="180" />
    <Wall x="620" y="190" width="40" height="380" />
    <Spikes x="680" y="465" width="240" height="30" />
    <Wall x="760" y="160" width="80" height="20" />
    <PlayerSpawn x="50" y="468" />
    <PlayerExit x="765" y="130" />
    <Hand x="110" y="300" way="up" resize="true" />
    <Decoration x="170" y="120" width="280" height="40" content="Drag the corner, or hold {resize} and move the window." size="14" />
  </Map>
</Level>
