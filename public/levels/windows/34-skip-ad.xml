<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Skip Ad</Name>
  <About>A pop-up is covering part of the wall.</About>
  <Hint>What the pop-up covers is not there. Step inside, and move the wall past you.</Hint>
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
    <Wall x="400" y="460" width="800" height="40" />
    <Wall x="400" y="220" width="200" height="440" />
    <PopUp x="400" y="405" width="100" height="70" title="Hot deals!" />
    <PopUp x="400" y="185" width="100" height="70" title="You won!" />
    <Wall x="745" y="385" width="110" height="110" />
    <Wall x="565" y="240" width="130" height="20" />
    <Wall x="210" y="170" width="180" height="20" />
    <PlayerSpawn x="60" y="428" />
    <PlayerExit x="160" y="140" />
    <Hand x="170" y="330" way="right" />
    <Decoration x="650" y="100" width="260" height="40" content="What it covers is not there." size="14" />
  </Map>
</Level>
