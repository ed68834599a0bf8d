<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Crawl Space</Name>
  <About>Hurdles, under a sticky roof.</About>
  <Hint>One jump can clear a hurdle and carry you a long way. Pull sideways, and mind your head.</Hint>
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
    <Backdrop x="490" y="240" width="1040" height="480" scene="cellar" />
    <Decoration x="420" y="110" width="420" height="40" content="Up holds on to a sticky roof, and down lets go." size="14" />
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
</Level>
