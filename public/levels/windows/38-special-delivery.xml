<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Special Delivery</Name>
  <About>You need a raft, and the only one is walled in.</About>
  <Hint>A pop-up carries a crate as it carries you.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#231536</Background>
    <Foreground>#a78bdb</Foreground>
    <Sticky>#6ff0c8</Sticky>
    <Player>#ffe14d</Player>
    <FontColor>#f0e8ff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="circuit" />
    <Wall x="10" y="260" width="20" height="440" />
    <Wall x="35" y="180" width="30" height="280" />
    <Wall x="35" y="460" width="30" height="40" />
    <Wall x="780" y="260" width="40" height="440" />
    <Wall x="730" y="75" width="60" height="70" />
    <Wall x="748" y="325" width="24" height="310" />
    <Wall x="718" y="210" width="36" height="80" />
    <Wall x="718" y="405" width="36" height="150" />
    <Wall x="405" y="200" width="150" height="320" />
    <Wall x="630" y="75" width="140" height="70" />
    <Wall x="630" y="210" width="140" height="80" />
    <Wall x="630" y="345" width="140" height="30" />
    <Wall x="520" y="75" width="80" height="70" />
    <Wall x="520" y="345" width="80" height="30" />
    <Wall x="515" y="460" width="370" height="40" />
    <Wall x="195" y="180" width="110" height="280" />
    <Wall x="320" y="180" width="20" height="280" />
    <Wall x="280" y="115" width="60" height="150" />
    <Wall x="235" y="460" width="190" height="40" />
    <Wall x="95" y="80" width="90" height="80" />
    <Wall x="95" y="250" width="90" height="140" />
    <Wall x="95" y="460" width="90" height="40" />
    <Crate x="110" y="164" />
    <PopUp x="200" y="140" width="80" height="60" title="Order now!" />
    <Spikes x="520" y="436" width="360" height="24" />
    <Switch x="499" y="324" width="34" height="16" channel="square" />
    <Gate x="520" y="234" width="80" height="16" channel="square" />
    <PlayerExit x="725" y="150" />
    <PlayerSpawn x="60" y="428" />
    <PopUp x="800" y="339" width="100" height="90" title="Going up!" />
  </Map>
</Level>
