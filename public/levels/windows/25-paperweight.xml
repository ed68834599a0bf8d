<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Paperweight</Name>
  <About>One crate belongs on each side, and the wall is too high for a hop.</About>
  <Hint>A crate cannot hop while you stand on it. The other can, and it may land on anything.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#f1e9f6</Background>
    <Foreground>#59467a</Foreground>
    <Sticky>#ffc93c</Sticky>
    <Player>#1479c9</Player>
    <FontColor>#372a4f</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="warehouse" />
    <Wall x="10" y="240" width="20" height="480" />
    <Wall x="790" y="240" width="20" height="480" />
    <Wall x="105" y="440" width="170" height="80" />
    <Gate x="230" y="408" width="80" height="16" channel="triangle" />
    <Wall x="230" y="475" width="80" height="10" />
    <Wall x="525" y="440" width="510" height="80" />
    <Wall x="380" y="344" width="40" height="112" />
    <Switch x="416" y="394" width="28" height="16" channel="triangle" />
    <Switch x="39" y="394" width="34" height="16" channel="triangle" />
    <Crate x="732" y="384" />
    <Crate x="764" y="384" />
    <PlayerSpawn x="560" y="388" />
    <PlayerExit x="230" y="450" />
  </Map>
</Level>
