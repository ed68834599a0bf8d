<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Bubble</Name>
  <About>The wall stands in mid-air, with nothing to walk on.</About>
  <Hint>In the air, a pop-up stays with you. Jump from inside it.</Hint>
  <Par>3</Par>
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
    <Wall x="100" y="430" width="200" height="100" />
    <Spikes x="290" y="468" width="180" height="24" />
    <Wall x="290" y="228" width="40" height="456" />
    <Wall x="590" y="430" width="420" height="100" />
    <PopUp x="280" y="333" width="160" height="106" title="Sign up now!" />
    <PlayerSpawn x="50" y="368" />
    <Spikes x="555" y="306" width="490" height="20" />
    <PopUp x="680" y="273" width="120" height="106" title="Are you sure?" />
    <Wall x="95" y="190" width="190" height="20" />
    <PopUp x="340" y="153" width="160" height="106" title="Last chance!" />
    <PlayerExit x="50" y="160" />
    <Wall x="595" y="280" width="410" height="40" />
  </Map>
</Level>
