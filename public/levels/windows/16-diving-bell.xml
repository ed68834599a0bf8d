<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Diving Bell</Name>
  <About>One long note, and a rough crossing.</About>
  <Hint>The note passes through everything, and you do not. Take it under, over and under.</Hint>
  <Par>2</Par>
  <Style>
    <Background>#dde5ee</Background>
    <Foreground>#3b4a61</Foreground>
    <Sticky>#f2b134</Sticky>
    <Player>#e23e57</Player>
    <FontColor>#27344a</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Backdrop x="400" y="240" width="800" height="480" scene="corkboard" />
    <Wall x="65" y="360" width="130" height="240" />
    <Wall x="400" y="310" width="320" height="20" pinned="true" />
    <Wall x="320" y="160" width="40" height="320" />
    <Spikes x="412" y="342.5" width="24" height="255" />
    <Spikes x="515" y="155" width="30" height="310" />
    <PlayerSpawn x="50" y="228" />
    <Wall x="740" y="345" width="120" height="270" />
    <Spikes x="405" y="465" width="550" height="30" />
    <PlayerExit x="760" y="190" />
  </Map>
</Level>
