<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Batter Up</Name>
  <About>Swing the floor into your feet, and it launches you.</About>
  <Par>1</Par>
  <Style>
    <Background>#1c2541</Background>
    <Foreground>#e0e6f8</Foreground>
    <Sticky>#6fdc8c</Sticky>
    <Player>#ffb703</Player>
    <FontColor>#e0e6f8</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="240" y="310" width="80" height="36" image="window-up.png" />
    <Decoration x="110" y="36" width="72" height="72" image="moon.png" />
    <Decoration x="330" y="50" width="21" height="21" image="star.png" />
    <Decoration x="470" y="110" width="14" height="14" image="star.png" />
    <Decoration x="740" y="40" width="21" height="21" image="star.png" />
    <Decoration x="240" y="230" width="400" height="100" content="1. Take a running jump, and move the window up fast. A plain box that hits you launches you, once a jump." size="14" />
    <Decoration x="660" y="130" width="220" height="80" content="2. Then pull it down, for more height." size="14" />
    <Box x="260" y="460" width="520" height="40" />
    <Box x="660" y="360" width="280" height="240" sticky="true" />
    <PlayerSpawn x="120" y="428" />
    <PlayerExit x="640" y="220" />
  </Map>
  <ImageData>
    <Image id="window-up.png" data="iVBORw0KGgoAAAANSUhEUgAAAHgAAAA2CAYAAAAMNl3OAAAAx0lEQVR42u3bsQ2AIBBAURPXsHUQp3YdK2egwwWgILmIyLvkdyQUr7oQlutOWSkvnSafay4VdgFcwIABAwYMGDDgiYG3/SgWdb4XZGuAAQMGDBgwYMCAAf9vTYqCDIOHCxgwYMCAAQMG/CJwbc0YvSjgXpDN8IABAwYMGDBgwIABfwZ4+McGwIABAwYMGDBgwIABAwYMGDBgwIABAwYMGDBgwIABAwYMGDBgwIABAwYMGDBgwIAnAPZ9FDBgwIABAwYMGDDgyjxHtCOs3pzuhgAAAABJRU5ErkJggg==" />
    <Image id="moon.png" data="iVBORw0KGgoAAAANSUhEUgAAADYAAAA2CAYAAACMRWrdAAAAbUlEQVR42u3a0QmAMAwFwLeVv93D/efQGQqNqXoP8lu4BAqBJItyjPOqrHQFDAwMzATAwMDAymDZLWBgYGC+dTAwMDAwMDAwsC1hbWAwMDCwX4Kn3wEDAwN7Fay8QWBgYGCfuOSxJYCBgT0CuwGal/xjZHwKpgAAAABJRU5ErkJggg==" />
    <Image id="star.png" data="iVBORw0KGgoAAAANSUhEUgAAACoAAAAqCAYAAADFw8lbAAAAU0lEQVR42u3XsQkAIAwEwGxl6x7uP4cuYKMoGriHr3PVQyIOpdTWZ43fAgoKCgoKCroFWi0oKOgr6KnDtwsKCpp9JQw+KGgWqJ8JFBQUFBQ0FXQAsdVX4YMKGWsAAAAASUVORK5CYII=" />
  </ImageData>
</Level>
