<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Kept windows</Name>
  <Style>
    <Background>#fdf6e3</Background>
    <Foreground>#2f3554</Foreground>
    <Sticky>#9be564</Sticky>
    <Player>#f2434f</Player>
    <FontColor>#2f3554</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Box x="360" y="410" width="320" height="60" />
    <PlayerSpawn x="248" y="348" />
    <PlayerExit x="434" y="360" />
    <Decoration x="360" y="170" width="120" height="120" image="192.png" />
  </Map>
  <ImageData>
    <Image id="192.png" data="iVBORw0KGgoAAAANSUhEUgAAAMAAAADACAMAAABlApw1AAAAD1BMVEUUDyb/X6j////P2OqKXP9pqjVmAAAAyUlEQVR42u3PsQ2DABDAQEiy/8ypaGhAEYrFczeBvSwAAAAAAAAAAAA/Wg/UfQbqPgN1n4G6b+7AFvjauc2IgZqBmoHauIH1QN1roO41UPcaqHvnDpxV9xqoew3UvQbqXgN1r4G610Dda6DunTdwdqTuM1D3Gaj7DNR98wc27526x0DdY6DuMVD3GKh7DNQ9BuoeA3WPgbrHQN1joO4xUPfMG/hczIABAwYM3GPg6vC/jxgwYMCAAQMGDBgwYAAAAAAAAAAAAHieL/OQL0HZHG3IAAAAAElFTkSuQmCC" />
  </ImageData>
</Level>
