<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Wallflower</Name>
  <About>Cling to a sticky wall, set the window again, and leap on.</About>
  <Par>2</Par>
  <Style>
    <Background>#edf7ed</Background>
    <Foreground>#24452b</Foreground>
    <Sticky>#e573b5</Sticky>
    <Player>#ff8f00</Player>
    <FontColor>#24452b</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="215" y="308" width="80" height="36" image="window-up.png" />
    <Decoration x="740" y="156" width="72" height="88" image="tree.png" />
    <Decoration x="520" y="167" width="54" height="66" image="tree.png" />
    <Decoration x="150" y="15" width="108" height="30" image="cloud.png" />
    <Decoration x="215" y="150" width="390" height="60" content="1. Jump at the sticky wall, pulling the window down. Press into the wall to hold on." size="13" />
    <Decoration x="215" y="245" width="390" height="60" content="2. You ride along while you cling. Raise the window, jump, and pull it down again." size="13" />
    <Box x="215" y="465" width="430" height="30" sticky="true" />
    <Box x="615" y="340" width="370" height="280" sticky="true" />
    <PlayerSpawn x="110" y="438" />
    <PlayerExit x="620" y="180" />
  </Map>
  <ImageData>
    <Image id="window-up.png" data="iVBORw0KGgoAAAANSUhEUgAAAHgAAAA2CAYAAAAMNl3OAAAAxElEQVR42u3bsQnAIBBAUYdJ5xyZL5NapzQLaCEcMcZ38DvB4lWHmI4zV+WaJk29Um0VdgFcwIABAwYMGDDgjYHLXZpFnZ8FORpgwIABAwYMGDBgwP9bk6Igw+DhAgYMGDBgwIABvwjcWzNWLwp4FuQwPGDAgAEDBgwYMGDAnwFe/rEBMGDAgAEDBgwYMGDAgAEDBgwYMGDAgAEDBgwYMGDAgAEDBgwYMGDAgAEDBgwYMOANgH0fBQwYMGDAgAEDBgy4Mw8LltceGpoxowAAAABJRU5ErkJggg==" />
    <Image id="tree.png" data="iVBORw0KGgoAAAANSUhEUgAAADYAAABCCAYAAAAc9iUKAAAAeElEQVR42u3Y0QkAIAgFQPffrgZolZohqLC6Bw5wPz4xYlFKq33FRLaAgYGBHQGkA4OBgYGlBGwHg4GBgT2xLfUYGBiYW1GPgYGBnYfdApgGg4GBgX25LRU0GBiYW1FBg4GBvfdgjdsDBgYGBgYGBgYGBgYG9hdsAEumE5bb3cxQAAAAAElFTkSuQmCC" />
    <Image id="cloud.png" data="iVBORw0KGgoAAAANSUhEUgAAAGwAAAAeCAYAAADJjPsHAAAAY0lEQVR42u3XSxEAIAhAQfq30wBW0Qpe/LLMvAIsB404NKXVvrIwwIABAwYMmAGWAOA24OcPCxgwYMCAAQMGDMxHAQMmYAIGTHvALAGYgAkYMAHT/LPecvy3BAwYMGAClhhsAHmd/9K1g33fAAAAAElFTkSuQmCC" />
  </ImageData>
</Level>
