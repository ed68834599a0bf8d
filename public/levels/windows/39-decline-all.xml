<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Decline All</Name>
  <About>Tick one box by mistake, and a gate shuts for good.</About>
  <Hint>A box that a pop-up covers cannot be ticked. The crate needs cover twice, and it will not wait.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#0e1230</Background>
    <Foreground>#7f8cd6</Foreground>
    <Sticky>#ffb36b</Sticky>
    <Player>#6ff0ff</Player>
    <FontColor>#eef0ff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="circuit" />
    <Wall x="10" y="240" width="20" height="480" />
    <Wall x="790" y="240" width="20" height="480" />
    <Wall x="360" y="140" width="680" height="20" />
    <Wall x="732" y="168" width="96" height="36" />
    <Crate x="60" y="114" />
    <Switch x="740" y="144" width="76" height="16" channel="circle" />
    <Switch x="301" y="111" width="22" height="22" channel="triangle" latch="true" />
    <Switch x="469" y="111" width="22" height="22" channel="square" latch="true" />
    <Wall x="120" y="450" width="200" height="60" />
    <Spikes x="310" y="468" width="180" height="24" />
    <Wall x="590" y="450" width="380" height="60" />
    <Switch x="310" y="302" width="24" height="300" channel="diamond" latch="true" />
    <PopUp x="300" y="373" width="160" height="106" title="Remind me later" />
    <Wall x="670" y="320" width="220" height="20" />
    <Wall x="700" y="210" width="160" height="20" />
    <Gate x="627" y="265" width="14" height="90" channel="triangle" open="true" />
    <Gate x="651" y="265" width="14" height="90" channel="square" open="true" />
    <Gate x="675" y="265" width="14" height="90" channel="diamond" open="true" />
    <Gate x="699" y="265" width="14" height="90" channel="circle" />
    <PlayerExit x="745" y="290" />
    <PlayerSpawn x="60" y="408" />
    <PopUp x="385" y="34" width="130" height="68" title="Accept all?" />
  </Map>
</Level>
