<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Carrot on a Stick</Name>
  <About>However hard you pull, the note comes no closer. Nor does the door.</About>
  <Hint>In the air, pinned things keep their distance. Fetch them while you stand on the level.</Hint>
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
    <Wall x="75" y="460" width="150" height="40" />
    <Spikes x="330" y="468" width="360" height="24" />
    <Wall x="330" y="350" width="80" height="20" pinned="true" />
    <Wall x="655" y="360" width="290" height="240" />
    <PlayerExit x="690" y="276" pinned="true" />
    <PlayerSpawn x="50" y="428" />
    <Spikes x="660" y="236" width="160" height="24" />
  </Map>
</Level>
