<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>The Lighthouse</Name>
  <About>Launch from the one plain rock, then zigzag up the tower.</About>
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
    <Decoration x="140" y="130" width="90" height="90" image="moon.png" />
    <Decoration x="330" y="260" width="21" height="21" image="star.png" />
    <Decoration x="120" y="420" width="28" height="28" image="star.png" />
    <Decoration x="240" y="600" width="14" height="14" image="star.png" />
    <Decoration x="600" y="900" width="55" height="25" image="fish.png" />
    <Decoration x="700" y="720" width="108" height="30" image="cloud.png" />
    <Decoration x="190" y="780" width="240" height="80" content="Only plain boxes launch." size="14" />
    <Box x="65" y="920" width="130" height="40" sticky="true" />
    <Box x="265" y="920" width="130" height="40" />
    <Box x="450" y="712" width="140" height="24" sticky="true" />
    <Box x="730" y="582" width="140" height="24" sticky="true" />
    <Box x="450" y="452" width="140" height="24" sticky="true" />
    <Box x="710" y="310" width="180" height="260" sticky="true" />
    <PlayerSpawn x="60" y="888" />
    <PlayerExit x="690" y="160" />
  </Map>
  <ImageData>
    <Image id="moon.png" data="iVBORw0KGgoAAAANSUhEUgAAADYAAAA2CAYAAACMRWrdAAAAbUlEQVR42u3a0QmAMAwFwDeQQ3QN9x9EZyg0puo9yG/hEigEkizKMc6rstIVMDAwMBMAAwMDK4Nlt4CBgYH51sHAwMDAwMDAwLaEtYHBwMDAfgmefgcMDAzsVbDyBoGBgYF94pLHlgAGBvYI7AYgWK3H7pSK7AAAAABJRU5ErkJggg==" />
    <Image id="star.png" data="iVBORw0KGgoAAAANSUhEUgAAACoAAAAqCAYAAADFw8lbAAAAU0lEQVR42u3XsQkAIAwEwAzkEK7h/oPoAjaKooF7+DpXPSTiUEptfdb4LaCgoKCgoKBboNWCgoK+gp46fLugoKDZV8Lgg4JmgfqZQEFBQUFBU0EHm0I4zZCgPb8AAAAASUVORK5CYII=" />
    <Image id="fish.png" data="iVBORw0KGgoAAAANSUhEUgAAAEIAAAAeCAYAAACYGMhkAAAAaklEQVR42u3YMQrAIAwAwDzBRzj2DdJv+P+H2NXBTppC4YRMQkhuShJx6F13H5mRXWeAAAECBIgNiOzGsoGOQYMAAQIEiCnP20epbRl/AQIBAgQIEF/uMuYIECBAgADhVAcCBAgQIDbqfADrHaPMD+ZF/gAAAABJRU5ErkJggg==" />
    <Image id="cloud.png" data="iVBORw0KGgoAAAANSUhEUgAAAGwAAAAeCAYAAADJjPsHAAAAZElEQVR42u3XSxEAIAhAQQIZwhr2D6IVvPhlmXkFWA4acWhKbX1lYYABAwYMGDADLAHAbcDPHxYwYMCAAQMGDBiYjwIGTMAEDJj2gFkCMAETMGACpvlnveX4bwkYMGDABCwx2ACaPCSBVf3VMwAAAABJRU5ErkJggg==" />
  </ImageData>
</Level>
