<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Paperweight</Name>
  <About>One crate belongs on each side of the wall.</About>
  <Hint>Both crates hop together, unless something holds one of them down.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#33201c</Background>
    <Foreground>#d08a62</Foreground>
    <Sticky>#ffe9a8</Sticky>
    <Player>#8be28b</Player>
    <FontColor>#fbe7da</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="warehouse" />
    <Wall x="10" y="240" width="20" height="480" />
    <Wall x="790" y="240" width="20" height="480" />
    <Wall x="400" y="460" width="760" height="40" />
    <Wall x="320" y="415" width="40" height="50" />
    <Switch x="356" y="434" width="28" height="16" channel="diamond" />
    <Switch x="39" y="434" width="34" height="16" channel="diamond" />
    <Wall x="730" y="210" width="100" height="20" />
    <PlayerExit x="740" y="180" />
    <Wall x="750" y="424" width="60" height="32" />
    <PlayerSpawn x="750" y="396" />
    <Crate x="560" y="424" />
    <Crate x="704" y="424" />
    <Wall x="240" y="300" width="120" height="20" />
    <Gate x="515" y="208" width="330" height="16" channel="diamond" open="true" />
  </Map>
</Level>
