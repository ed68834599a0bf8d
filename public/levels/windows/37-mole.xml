<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Mole</Name>
  <About>In here the rock is safe, and the caves are not.</About>
  <Hint>A pop-up has a floor only where there is rock under it. Go over the caves with spikes, and rest in the others.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#0c2b1f</Background>
    <Foreground>#57b887</Foreground>
    <Sticky>#ffd166</Sticky>
    <Player>#ff7ab8</Player>
    <FontColor>#dcf7e8</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="circuit" />
    <Wall x="10" y="260" width="20" height="440" />
    <Wall x="157.5" y="260" width="55" height="440" />
    <Wall x="280" y="260" width="40" height="440" />
    <Wall x="315" y="65" width="30" height="50" />
    <Wall x="315" y="315" width="30" height="330" />
    <Wall x="447.5" y="260" width="15" height="440" />
    <Wall x="420" y="65" width="40" height="50" />
    <Wall x="420" y="315" width="40" height="330" />
    <Wall x="578" y="260" width="36" height="440" />
    <Wall x="545" y="107.5" width="30" height="135" />
    <Wall x="545" y="355" width="30" height="250" />
    <Wall x="755" y="260" width="90" height="440" />
    <Wall x="700" y="120" width="20" height="160" />
    <Wall x="700" y="370" width="20" height="220" />
    <Wall x="608" y="200" width="24" height="320" />
    <Wall x="655" y="120" width="70" height="160" />
    <Wall x="655" y="310" width="70" height="100" />
    <Wall x="643" y="450" width="94" height="60" />
    <Wall x="472.5" y="187.5" width="35" height="295" />
    <Wall x="510" y="107.5" width="40" height="135" />
    <Wall x="510" y="282.5" width="40" height="105" />
    <Wall x="492.5" y="460" width="75" height="40" />
    <Wall x="365" y="65" width="70" height="50" />
    <Wall x="365" y="275" width="70" height="250" />
    <Wall x="365" y="470" width="70" height="20" />
    <Wall x="222.5" y="205" width="75" height="330" />
    <Wall x="222.5" y="475" width="75" height="10" />
    <Wall x="75" y="210" width="110" height="340" />
    <Wall x="75" y="460" width="110" height="40" />
    <Spikes x="222.5" y="466" width="75" height="24" />
    <Spikes x="492.5" y="436" width="75" height="24" />
    <Spikes x="525" y="226" width="70" height="24" />
    <PopUp x="220" y="370" width="80" height="60" title="Dig in!" />
    <PopUp x="480" y="330" width="80" height="60" title="Deeper!" />
    <PopUp x="740" y="290" width="80" height="60" title="Almost!" />
    <PopUp x="540" y="180" width="80" height="60" title="One more!" />
    <PlayerSpawn x="50" y="428" />
    <PlayerExit x="330" y="130" />
  </Map>
</Level>
