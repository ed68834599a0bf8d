<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Paper Jam</Name>
  <About>The floor will not rise. What is it caught on?</About>
  <Hint>Stop the crate in the open, where nothing is over it. Then it can ride up with you.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#17427a</Background>
    <Foreground>#cfe4ff</Foreground>
    <Sticky>#7df9c4</Sticky>
    <Player>#ffd23f</Player>
    <FontColor>#eaf3ff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="blueprint" />
    <Frame x="400" y="140" width="800" height="280" />
    <Wall x="70" y="420" width="140" height="40" />
    <Wall x="460" y="420" width="120" height="40" />
    <Wall x="540" y="220" width="40" height="440" />
    <Gate x="540" y="460" width="40" height="40" channel="square" />
    <Crate x="60" y="464" />
    <Switch x="21" y="394" width="38" height="16" channel="square" />
    <PlayerSpawn x="470" y="468" />
    <Wall x="645" y="208" width="170" height="16" />
    <Wall x="720" y="128" width="160" height="16" />
    <PlayerExit x="765" y="100" />
  </Map>
</Level>
