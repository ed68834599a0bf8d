<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Hello, World</Name>
  <About>Walk to the door. Falling is free.</About>
  <Par>0</Par>
  <Style>
    <Background>#fdf6e3</Background>
    <Foreground>#33364a</Foreground>
    <Sticky>#9be564</Sticky>
    <Player>#f2434f</Player>
    <FontColor>#33364a</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="420" y="45" width="108" height="30" image="cloud.png" />
    <Decoration x="680" y="90" width="144" height="40" image="cloud.png" />
    <Decoration x="40" y="14" width="28" height="28" image="star.png" />
    <Decoration x="150" y="62" width="280" height="60" content="Walk with {move}." size="14" />
    <Decoration x="340" y="190" width="200" height="80" content="Falling is free." size="14" />
    <Decoration x="630" y="240" width="270" height="80" content="{jump} jumps, but every jump is counted. Reach the door in as few as you can." size="14" />
    <Box x="110" y="330" width="220" height="300" />
    <Box x="310" y="375" width="180" height="210" />
    <Box x="480" y="415" width="160" height="130" />
    <Box x="680" y="455" width="240" height="50" />
    <PlayerSpawn x="60" y="168" />
    <PlayerExit x="720" y="410" />
  </Map>
  <ImageData>
    <Image id="cloud.png" data="iVBORw0KGgoAAAANSUhEUgAAAGwAAAAeCAYAAADJjPsHAAAAZElEQVR42u3XOREAIAwAwfgXhwEqlIAFGt5sZs5ANgVEHJpWS19ZGGDAgAEDBswASwBwG/DzhwUMGDBgwIABAwbmo4ABEzABA6Y9YJYATMAEDJiAaf5Zbzn+WwIGDBgwAUsMNgC6qlIlYCDTawAAAABJRU5ErkJggg==" />
    <Image id="star.png" data="iVBORw0KGgoAAAANSUhEUgAAACoAAAAqCAYAAADFw8lbAAAAU0lEQVR42u3XsQkAIAwEwOw/nAtYOYkuYKMoGriHr3PVQyIOpdXSZ43fAgoKCgoKCroFWi0oKOgr6KnDtwsKCpp9JQw+KGgWqJ8JFBQUFBQ0FXQACnRz/Q0pD2wAAAAASUVORK5CYII=" />
  </ImageData>
</Level>
