<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Shut Down</Name>
  <About>Four things to tick off. Then leave the window for good.</About>
  <Hint>Everything that you need is pinned far to the right, so make the window small. The way out is under it.</Hint>
  <Par>5</Par>
  <Style>
    <Background>#0e1230</Background>
    <Foreground>#7f8cd6</Foreground>
    <Sticky>#ffb36b</Sticky>
    <Player>#6ff0ff</Player>
    <FontColor>#eef0ff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="space" />
    <Frame x="240" y="240" width="480" height="480" />
    <Box x="75" y="430" width="150" height="20" />
    <Wall x="75" y="460" width="150" height="40" />
    <Wall x="425" y="450" width="550" height="60" />
    <Gate x="740" y="428" width="80" height="16" channel="circle" />
    <Wall x="790" y="450" width="20" height="60" />
    <Wall x="170" y="210" width="40" height="420" />
    <PlayerSpawn x="60" y="408" />
    <Switch x="75" y="181" width="30" height="22" channel="circle" latch="true" />
    <Spikes x="530" y="416" width="260" height="24" />
    <Wall x="495" y="118" width="610" height="16" />
    <Crate x="230" y="94" />
    <Switch x="615" y="19" width="30" height="22" channel="circle" latch="true" />
    <PopUp x="550" y="512" width="620" height="56" title="Shutting down… Please do not touch the window." />
    <PlayerExit x="290" y="520" pinned="true" />
    <Wall x="360" y="393" width="80" height="54" />
    <Wall x="710" y="290" width="80" height="20" pinned="true" />
    <Switch x="445" y="151" width="30" height="22" channel="circle" latch="true" />
    <Spikes x="253" y="338" width="134" height="176" />
    <Wall x="206" y="235" width="32" height="30" />
    <Switch x="205" y="209" width="26" height="22" channel="circle" latch="true" />
    <PopUp x="545" y="388" width="110" height="76" title="Save changes?" />
  </Map>
</Level>
