<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Crawl Space</Name>
  <About>Hurdles under a sticky roof. Pull sideways, and mind your head.</About>
  <Par>3</Par>
  <Style>
    <Background>#0f2f2f</Background>
    <Foreground>#bfe9e0</Foreground>
    <Sticky>#f07f3c</Sticky>
    <Player>#f4f1de</Player>
    <FontColor>#bfe9e0</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="110" y="10" width="44" height="20" image="fish.png" />
    <Decoration x="800" y="70" width="66" height="30" image="fish.png" />
    <Decoration x="150" y="120" width="33" height="15" image="fish.png" />
    <Decoration x="400" y="110" width="400" height="80" content="The roof ends a jump too. Up holds on to it, and down lets go." size="14" />
    <Box x="490" y="425" width="980" height="110" sticky="true" />
    <Box x="490" y="215" width="980" height="70" sticky="true" />
    <Box x="90" y="345" width="40" height="50" sticky="true" />
    <Box x="490" y="345" width="40" height="50" sticky="true" />
    <Box x="890" y="345" width="40" height="50" sticky="true" />
    <Box x="290" y="265" width="40" height="30" sticky="true" />
    <Box x="690" y="265" width="40" height="30" sticky="true" />
    <Box x="-15" y="330" width="30" height="300" sticky="true" />
    <Box x="995" y="330" width="30" height="300" sticky="true" />
    <PlayerSpawn x="24" y="358" />
    <PlayerExit x="958" y="350" />
  </Map>
  <ImageData>
    <Image id="fish.png" data="iVBORw0KGgoAAAANSUhEUgAAAEIAAAAeCAYAAACYGMhkAAAAZ0lEQVR42u3YsQ0AIQgAQDZwje9cQ/cf6G2/eCvFxORMqEwIXAVEbHpPb29mZNcZIECAAAFiASK7sWygbdAgQIAAAeKTZ/ZRav2NW4BAgAABAsTJXcYcAQIECBAgnOpAgAABAsRCnQMvA2L4cV/KowAAAABJRU5ErkJggg==" />
  </ImageData>
</Level>
