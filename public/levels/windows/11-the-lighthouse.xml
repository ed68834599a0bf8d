<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>The Lighthouse</Name>
  <About>Launch from the one plain rock, hop the reef, and scale the tower.</About>
  <Par>4</Par>
  <Style>
    <Background>#10243e</Background>
    <Foreground>#f2f2f2</Foreground>
    <Sticky>#ff6b6b</Sticky>
    <Player>#ffe66d</Player>
    <FontColor>#dbe9ff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="140" y="345" width="90" height="90" image="moon.png" />
    <Decoration x="400" y="400" width="21" height="21" image="star.png" />
    <Decoration x="90" y="560" width="28" height="28" image="star.png" />
    <Decoration x="560" y="330" width="14" height="14" image="star.png" />
    <Decoration x="400" y="900" width="55" height="25" image="fish.png" />
    <Decoration x="560" y="850" width="33" height="15" image="fish.png" />
    <Decoration x="520" y="720" width="108" height="30" image="cloud.png" />
    <Decoration x="95" y="760" width="170" height="80" content="Only plain boxes launch." size="14" />
    <Box x="45" y="920" width="90" height="40" sticky="true" />
    <Box x="130" y="920" width="80" height="40" />
    <Box x="245" y="820" width="90" height="240" sticky="true" />
    <Box x="575" y="582" width="210" height="24" sticky="true" />
    <Box x="740" y="630" width="120" height="620" sticky="true" />
    <PlayerSpawn x="40" y="888" />
    <PlayerExit x="740" y="300" />
  </Map>
  <ImageData>
    <Image id="moon.png" data="iVBORw0KGgoAAAANSUhEUgAAADYAAAA2CAYAAACMRWrdAAAAbUlEQVR42u3a0QmAMAwFwDeQQ3QN9x9EZyg0puo9yG/hEigEkizKMc6rstIVMDAwMBMAAwMDK4Nlt4CBgYH51sHAwMDAwMDAwLaEtYHBwMDAfgmefgcMDAzsVbDyBoGBgYF94pLHlgAGBvYI7AYgWK3H7pSK7AAAAABJRU5ErkJggg==" />
    <Image id="star.png" data="iVBORw0KGgoAAAANSUhEUgAAACoAAAAqCAYAAADFw8lbAAAAU0lEQVR42u3XsQkAIAwEwAzkEK7h/oPoAjaKooF7+DpXPSTiUEptfdb4LaCgoKCgoKBboNWCgoK+gp46fLugoKDZV8Lgg4JmgfqZQEFBQUFBU0EHm0I4zZCgPb8AAAAASUVORK5CYII=" />
    <Image id="fish.png" data="iVBORw0KGgoAAAANSUhEUgAAAEIAAAAeCAYAAACYGMhkAAAAaklEQVR42u3YMQrAIAwAwDzBRzj2DdJv+P+H2NXBTppC4YRMQkhuShJx6F13H5mRXWeAAAECBIgNiOzGsoGOQYMAAQIEiCnP20epbRl/AQIBAgQIEF/uMuYIECBAgADhVAcCBAgQIDbqfADrHaPMD+ZF/gAAAABJRU5ErkJggg==" />
    <Image id="cloud.png" data="iVBORw0KGgoAAAANSUhEUgAAAGwAAAAeCAYAAADJjPsHAAAAZElEQVR42u3XSxEAIAhAQQIZwhr2D6IVvPhlmXkFWA4acWhKbX1lYYABAwYMGDADLAHAbcDPHxYwYMCAAQMGDBiYjwIGTMAEDJj2gFkCMAETMGACpvlnveX4bwkYMGDABCwx2ACaPCSBVf3VMwAAAABJRU5ErkJggg==" />
  </ImageData>
</Level>
