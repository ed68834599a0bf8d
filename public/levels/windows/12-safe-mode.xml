<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Safe Mode</Name>
  <About>Everything that you know, on one long road to the last door.</About>
  <Par>5</Par>
  <Style>
    <Background>#0b1fa8</Background>
    <Foreground>#ffffff</Foreground>
    <Sticky>#7df9ff</Sticky>
    <Player>#ffd23f</Player>
    <FontColor>#ffffff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="520" y="14" width="28" height="28" image="star.png" />
    <Decoration x="1000" y="80" width="21" height="21" image="star.png" />
    <Decoration x="1700" y="60" width="54" height="54" image="moon.png" />
    <Decoration x="1400" y="440" width="108" height="30" image="cloud.png" />
    <Decoration x="230" y="170" width="330" height="80" content="A problem has been detected between you and the door." size="14" />
    <Decoration x="1420" y="120" width="260" height="80" content="Keep calm and move the window." size="14" />
    <Box x="90" y="440" width="180" height="80" sticky="true" />
    <Box x="465" y="440" width="190" height="80" sticky="true" />
    <Box x="610" y="440" width="100" height="80" />
    <Box x="800" y="340" width="200" height="280" sticky="true" />
    <Box x="1165" y="405" width="170" height="150" sticky="true" />
    <Box x="1122.5" y="220" width="25" height="100" />
    <Box x="1710" y="440" width="380" height="80" sticky="true" />
    <Box x="2000" y="380" width="200" height="200" sticky="true" />
    <PlayerSpawn x="80" y="388" />
    <PlayerExit x="2040" y="260" />
  </Map>
  <ImageData>
    <Image id="star.png" data="iVBORw0KGgoAAAANSUhEUgAAACoAAAAqCAYAAADFw8lbAAAAUklEQVR42u3XsQkAIAwEwCzkCk7tfrqAjaJo4B6+zlUPiTiUUlufNX4LKCgoKCgo6BZotaCgoK+gpw7fLigoaPaVMPigoFmgfiZQUFBQUNBU0AGj/xAE0UuvTAAAAABJRU5ErkJggg==" />
    <Image id="moon.png" data="iVBORw0KGgoAAAANSUhEUgAAADYAAAA2CAYAAACMRWrdAAAAbElEQVR42u3a0QmAMAwFwLeQK3Rq99MZCo2peg/yW7gECoEki3KM86qsdAUMDAzMBMDAwMDKYNktYGBgYL51MDAwMDAwMDCwLWFtYDAwMLBfgqffAQMDA3sVrLxBYGBgYJ+45LElgIGBPQK7AXMuzh179UPAAAAAAElFTkSuQmCC" />
    <Image id="cloud.png" data="iVBORw0KGgoAAAANSUhEUgAAAGwAAAAeCAYAAADJjPsHAAAAY0lEQVR42u3XSxEAIAhAQQpZwdT20wpe/LLMvAIsB404NKW2vrIwwIABAwYMmAGWAOA24OcPCxgwYMCAAQMGDMxHAQMmYAIGTHvALAGYgAkYMAHT/LPecvy3BAwYMGAClhhsAMl+W1aaMWIFAAAAAElFTkSuQmCC" />
  </ImageData>
</Level>
