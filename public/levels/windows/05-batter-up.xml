<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Batter Up</Name>
  <About>A pull is not enough. What else could lift you?</About>
  <Hint>Take a running jump, and move the window up fast, so that the floor hits you. Then pull it down.</Hint>
  <Par>1</Par>
  <Style>
    <Background>#1c2541</Background>
    <Foreground>#e0e6f8</Foreground>
    <Sticky>#6fdc8c</Sticky>
    <Player>#ffb703</Player>
    <FontColor>#e0e6f8</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="stadium" />
    <Hand x="400" y="330" way="up" />
    <Hand x="480" y="190" way="down" />
    <Decoration x="250" y="180" width="340" height="40" content="A plain box that hits you launches you." size="14" />
    <Box x="260" y="460" width="520" height="40" />
    <Box x="660" y="360" width="280" height="240" sticky="true" />
    <PlayerSpawn x="120" y="428" />
    <PlayerExit x="640" y="220" />
  </Map>
</Level>
