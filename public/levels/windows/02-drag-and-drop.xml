<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Drag and Drop</Name>
  <About>Too far to jump, until you bring the far side closer.</About>
  <Par>1</Par>
  <Style>
    <Background>#e3f2fd</Background>
    <Foreground>#1f3a5f</Foreground>
    <Sticky>#9be564</Sticky>
    <Player>#ff7043</Player>
    <FontColor>#1f3a5f</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="400" y="215" width="88" height="36" image="window-left.png" />
    <Decoration x="120" y="15" width="108" height="30" image="cloud.png" />
    <Decoration x="690" y="70" width="144" height="40" image="cloud.png" />
    <Decoration x="400" y="130" width="420" height="80" content="Run right and jump at the edge. Keep running, and move the window left: drag it, or use {steer}." size="14" />
    <Decoration x="150" y="232" width="220" height="60" content="You stay put in the air while the world moves." size="12" />
    <Decoration x="650" y="232" width="230" height="60" content="The dotted box shows how far the world can still shift." size="12" />
    <Box x="162.5" y="415" width="325" height="130" />
    <Box x="630" y="415" width="340" height="130" />
    <PlayerSpawn x="120" y="338" />
    <PlayerExit x="690" y="330" />
  </Map>
  <ImageData>
    <Image id="window-left.png" data="iVBORw0KGgoAAAANSUhEUgAAAIQAAAA2CAYAAAAGRjHZAAAA5UlEQVR42u3csQmAMBAFUDdxD1sHyQru7Ab2EsE6AYUYE/IOfpfuv+Yg3DSZe+YlRAmRBCCAAAIIIIAAAggg2gERtzWmAkTZ7MeZTKn3QAABBBBAAAEEEEAAUR9ErnggBl07gQACCCCAAAIIIIAA4jGIt8W3llIgcmtb7wECCCCAAAIIIIAAAojvQPRePBBAAAEEEEAAAQQQQABh7QQCCCCAAAIIIIAAAgggxgThCx0QQAABBBBAAAEEEEAAUQfEaOcAgAACCCCAAAIIIIAAAoi/QPQ+TgEAAQQQQAABBBBAAAFEoVzQ74IIj/FIWgAAAABJRU5ErkJggg==" />
    <Image id="cloud.png" data="iVBORw0KGgoAAAANSUhEUgAAAGwAAAAeCAYAAADJjPsHAAAAZElEQVR42u3XSxEAIAhAQfonM4INjKEVvPhlmXkFWA4acWhKbX1lYYABAwYMGDADLAHAbcDPHxYwYMCAAQMGDBiYjwIGTMAEDJj2gFkCMAETMGACpvlnveX4bwkYMGDABCwx2AAY1Da5/OIJpQAAAABJRU5ErkJggg==" />
  </ImageData>
</Level>
