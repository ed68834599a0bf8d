<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>The Lighthouse</Name>
  <About>One plain rock, and a tower in stripes.</About>
  <Hint>Launch from the plain rock. On the tower red holds you and white bats you away, so pull straight down.</Hint>
  <Par>4</Par>
  <Style>
    <Background>#10243e</Background>
    <Foreground>#f2f2f2</Foreground>
    <Sticky>#ff6b6b</Sticky>
    <Player>#ffe66d</Player>
    <FontColor>#dbe9ff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="495" width="800" height="810" scene="coast" />
    <Box x="45" y="870" width="90" height="60" sticky="true" />
    <Box x="130" y="870" width="80" height="60" />
    <Box x="260" y="770" width="120" height="260" sticky="true" />
    <Box x="620" y="845" width="360" height="110" sticky="true" />
    <Box x="570" y="725" width="172" height="130" sticky="true" />
    <Box x="570" y="620" width="156" height="80" />
    <Box x="570" y="520" width="156" height="120" sticky="true" />
    <Box x="570" y="422.5" width="140" height="75" />
    <Box x="570" y="332.5" width="140" height="105" sticky="true" />
    <PlayerSpawn x="40" y="828" />
    <PlayerExit x="570" y="260" />
  </Map>
</Level>
