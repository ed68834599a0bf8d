<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Ad Blocker</Name>
  <About>The way through the thicket is not at its far end.</About>
  <Hint>A pop-up hides floors as well as spikes. Look at what lies below, and choose where to make the hole.</Hint>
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
    <Spikes x="340" y="83" width="280" height="146" />
    <PlayerSpawn x="60" y="138" />
    <Wall x="550" y="460" width="500" height="40" />
    <Spikes x="470" y="381" width="140" height="130" />
    <Spikes x="215" y="468" width="170" height="24" />
    <Wall x="65" y="460" width="130" height="40" />
    <PlayerExit x="50" y="420" />
    <Wall x="400" y="175" width="800" height="50" />
    <PopUp x="310" y="98.5" width="100" height="85" title="Cookies?" />
    <Wall x="400" y="320" width="800" height="20" />
    <Spikes x="185" y="306" width="370" height="24" />
    <PopUp x="710" y="255" width="100" height="70" title="Allow?" />
    <Spikes x="555" y="306" width="150" height="24" />
    <Wall x="7" y="220" width="14" height="440" />
    <Wall x="793" y="220" width="14" height="440" />
    <PopUp x="470" y="419" width="100" height="54" title="Rate us!" />
  </Map>
</Level>
