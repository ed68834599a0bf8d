<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Wallflower</Name>
  <About>The wall is too high for one jump.</About>
  <Hint>Cling to the sticky wall and raise the window. Then jump, and pull it down again.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#edf7ed</Background>
    <Foreground>#24452b</Foreground>
    <Sticky>#e573b5</Sticky>
    <Player>#ff8f00</Player>
    <FontColor>#24452b</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="garden" />
    <Decoration x="230" y="240" width="340" height="40" content="Press into a sticky wall to hold on." size="14" />
    <Box x="215" y="465" width="430" height="30" sticky="true" />
    <Box x="615" y="340" width="370" height="280" sticky="true" />
    <PlayerSpawn x="110" y="438" />
    <PlayerExit x="620" y="180" />
  </Map>
</Level>
