<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Free Fall</Name>
  <About>One fall, one shift. Steer the shaft round you on the way down.</About>
  <Par>1</Par>
  <Style>
    <Background>#f3efe6</Background>
    <Foreground>#3b3b58</Foreground>
    <Sticky>#c77dff</Sticky>
    <Player>#e4572e</Player>
    <FontColor>#3b3b58</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="150" y="270" width="66" height="27" image="window-right.png" />
    <Decoration x="150" y="560" width="144" height="40" image="cloud.png" />
    <Decoration x="650" y="450" width="108" height="30" image="cloud.png" />
    <Decoration x="330" y="690" width="108" height="30" image="cloud.png" />
    <Decoration x="620" y="130" width="280" height="80" content="Moving the window in a fall costs one jump, however long you fall." size="14" />
    <Decoration x="150" y="200" width="260" height="90" content="Walk off with the window far right. Keep going, and pull it left once you are below the wall." size="12" />
    <Box x="120" y="95" width="240" height="30" />
    <Box x="415" y="95" width="30" height="190" sticky="true" />
    <Box x="635" y="315" width="330" height="30" sticky="true" />
    <Box x="165" y="415" width="330" height="30" sticky="true" />
    <Box x="695" y="720" width="210" height="40" />
    <PlayerSpawn x="60" y="68" />
    <PlayerExit x="730" y="680" />
  </Map>
  <ImageData>
    <Image id="window-right.png" data="iVBORw0KGgoAAAANSUhEUgAAAIQAAAA2CAYAAAAGRjHZAAAA30lEQVR42u3cOw6AIBAFQE7kBTiI3D/G1sIDYGGLhRE/yLzkdXQ7zSZkQ4wpa8pB9sAABBBAAAEEEEAAAUQ3INZlLrbW+1bmNY1DLhUIIIAAAggggAACCCCAsHbWBVENCgxAAAEEEEAAAQQQQNwG4mhta721QJwdzNcKBBBAAAEEEEAAAQQQQADxEBQggAACCCCAAAIIIIAAAghrJxBAAAEEEEAAAQQQQPwChC90QAABBBBAAAEEEEAAAYRzAEAAAQQQQAABBBBAAPEuCOcAOg0MQAABBBBAAAEEEEBczQaTzaKFNauI9wAAAABJRU5ErkJggg==" />
    <Image id="cloud.png" data="iVBORw0KGgoAAAANSUhEUgAAAGwAAAAeCAYAAADJjPsHAAAAY0lEQVR42u3Xuw0AIAhAQfYfz8LEaXQFG78cyVuAo9CIQ9Nq6SsLAwwYMGDAgBlgCQBuA37+sIABAwYMGDBgwMB8FDBgAiZgwLQHzBKACZiAARMwzT/rLcd/S8CAAQMmYInBBsK9/9JR5ZcpAAAAAElFTkSuQmCC" />
  </ImageData>
</Level>
