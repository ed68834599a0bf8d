<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Top Shelf</Name>
  <About>Push the world down to reach a ledge. Sticky floors only catch you.</About>
  <Par>1</Par>
  <Style>
    <Background>#fff8dc</Background>
    <Foreground>#5b3a1a</Foreground>
    <Sticky>#f5b301</Sticky>
    <Player>#3d6fe0</Player>
    <FontColor>#5b3a1a</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="150" y="165" width="80" height="36" image="window-up.png" />
    <Decoration x="440" y="165" width="80" height="36" image="window-down.png" />
    <Decoration x="660" y="10" width="40" height="20" image="bee.png" />
    <Decoration x="720" y="150" width="30" height="15" image="bee.png" />
    <Decoration x="170" y="320" width="290" height="60" content="Spotted boxes are sticky. Touching one ends your jump." size="12" />
    <Decoration x="150" y="110" width="220" height="80" content="1. Raise the window." size="14" />
    <Decoration x="440" y="110" width="250" height="80" content="2. Take a running jump, and pull it down." size="14" />
    <Box x="400" y="460" width="800" height="40" sticky="true" />
    <Box x="635" y="322" width="330" height="24" sticky="true" />
    <Box x="550" y="387" width="20" height="106" />
    <Box x="740" y="387" width="20" height="106" />
    <PlayerSpawn x="110" y="428" />
    <PlayerExit x="660" y="290" />
  </Map>
  <ImageData>
    <Image id="window-up.png" data="iVBORw0KGgoAAAANSUhEUgAAAHgAAAA2CAYAAAAMNl3OAAAAyElEQVR42u3bsQ2AIBBAUedgFBMncQgXtnAMO1wACpKLiLxLfkdC8aoLYdnXlJXy0mm248qlwi6ACxgwYMCAAQMGPDFwvs9iUed7QbYGGDBgwIABAwYMGPD/1qQoyDB4uIABAwYMGDBgwC8C19aM0YsC7gXZDA8YMGDAgAEDBgwY8GeAh39sAAwYMGDAgAEDBgwYMGDAgAEDBgwYMGDAgAEDBgwYMGDAgAEDBgwYMGDAgAEDBgx4AmDfRwEDBgwYMGDAgAEDrswDPcWhHfMiuMMAAAAASUVORK5CYII=" />
    <Image id="window-down.png" data="iVBORw0KGgoAAAANSUhEUgAAAHgAAAA2CAYAAAAMNl3OAAAAyElEQVR42u3bsQmAMBAFUOfIKIKTOIQLWziG3bmAFoGLGvICvwtc8arPcdM6l5ASU+O3bEdkpHowXMCAAQMGDBgw4IGB49xvk/UfMGDAgAEDBgwYMGA1SU0CDBgwYMCAAQMG/D7wU83oPYABAwYMGDBgwIABAwYMGDBgwIABAwYMGHAvwFlgrQMYMGDAgAEDBgwY8P9r0meQahJgwIABAwYMGDBgywbLBsCAAQMGDBgwYOejw5+P1sKnDYALGDBgwIABAwacD3wBPcWhHbGoSd8AAAAASUVORK5CYII=" />
    <Image id="bee.png" data="iVBORw0KGgoAAAANSUhEUgAAADwAAAAeCAYAAABwmH1PAAAAZUlEQVR42u3VwQnAIAwFUOfoKIVO4hCdsYMIPbqFXUAPOQha3od/C4GXS1IKppanRTp7z/QAAwMDAwMDAwMDB3Pdb+s1n0e3q80DAwMD/wM8WrQ7eHgIYGBg4K3A/jAwMDDwwuAPYASueq2VjEMAAAAASUVORK5CYII=" />
  </ImageData>
</Level>
