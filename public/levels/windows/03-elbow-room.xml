<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Elbow Room</Name>
  <About>The desk runs out before the gap does.</About>
  <Hint>On the ground you ride along, so move the window right first. Jump from the edge, and pull it left.</Hint>
  <Par>1</Par>
  <Style>
    <Background>#fff0f3</Background>
    <Foreground>#5c2a4d</Foreground>
    <Sticky>#9be564</Sticky>
    <Player>#00a8a8</Player>
    <FontColor>#5c2a4d</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="rooftops" />
    <Hand x="150" y="200" way="right" />
    <Hand x="410" y="230" way="left" />
    <Decoration x="400" y="110" width="460" height="40" content="The dotted box shows how far you can still shift." size="14" />
    <Box x="85" y="405" width="170" height="150" />
    <Box x="235" y="420" width="130" height="120" />
    <Box x="580" y="420" width="160" height="120" />
    <Box x="730" y="450" width="140" height="60" />
    <PlayerSpawn x="110" y="318" />
    <PlayerExit x="725" y="400" />
  </Map>
</Level>
