<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Left Behind</Name>
  <About>The notes are pinned to the desk, not to the window.</About>
  <Hint>Bring a note to your feet and step on. Then move the window: the note stays, and so do you.</Hint>
  <Par>0</Par>
  <Style>
    <Background>#f0dcb4</Background>
    <Foreground>#6b4423</Foreground>
    <Sticky>#7cc95a</Sticky>
    <Player>#d7263d</Player>
    <FontColor>#4a2f17</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="corkboard" />
    <Wall x="90" y="450" width="180" height="60" />
    <Wall x="670" y="450" width="260" height="60" />
    <Spikes x="360" y="468" width="360" height="24" />
    <Wall x="360" y="430" width="200" height="20" pinned="true" />
    <Wall x="700" y="374" width="80" height="20" pinned="true" />
    <Wall x="570" y="314" width="180" height="20" />
    <Wall x="310" y="254" width="180" height="20" pinned="true" />
    <Wall x="70" y="194" width="140" height="20" />
    <PlayerSpawn x="60" y="408" />
    <PlayerExit x="50" y="164" />
    <Hand x="220" y="340" way="right" />
    <Decoration x="560" y="100" width="320" height="40" content="What is pinned stays put on the desk." size="14" />
  </Map>
</Level>
