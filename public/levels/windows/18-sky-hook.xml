<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Sky Hook</Name>
  <About>The note is too high for a jump, and a pull is no help.</About>
  <Hint>A pull moves the world, but a launch moves you.</Hint>
  <Par>3</Par>
  <Style>
    <Background>#e4ecd6</Background>
    <Foreground>#44563a</Foreground>
    <Sticky>#e58fb8</Sticky>
    <Player>#e4572e</Player>
    <FontColor>#2f3d28</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="corkboard" />
    <Wall x="350" y="320" width="200" height="20" pinned="true" />
    <Box x="705" y="310" width="190" height="340" sticky="true" />
    <PlayerSpawn x="40" y="428" />
    <PlayerExit x="740" y="120" />
    <Box x="95" y="460" width="190" height="40" />
    <Spikes x="400" y="468" width="420" height="24" />
  </Map>
</Level>
