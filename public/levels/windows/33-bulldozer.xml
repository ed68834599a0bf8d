<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Bulldozer</Name>
  <About>Four gaps, and only two jumps to spare.</About>
  <Hint>A fall is free while the window stays where it is. Resizing is not moving.</Hint>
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
    <Frame x="80" y="240" width="160" height="480" />
    <Switch x="756" y="282" width="32" height="16" channel="circle" latch="true" />
    <Wall x="415" y="450" width="110" height="60" />
    <Spikes x="180" y="468" width="360" height="24" />
    <Spikes x="635" y="468" width="330" height="24" />
    <Wall x="110" y="440" width="140" height="80" />
    <Gate x="118" y="350" width="16" height="100" channel="circle" />
    <Wall x="83" y="292" width="86" height="16" />
    <Wall x="32" y="382" width="16" height="196" />
    <PlayerSpawn x="740" y="78" />
    <PlayerExit x="75" y="380" />
    <Wall x="680" y="100" width="240" height="20" />
    <Wall x="370" y="230" width="160" height="20" />
    <Wall x="740" y="300" width="120" height="20" />
  </Map>
</Level>
