<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Pinball</Name>
  <About>A wall is a bat too. Swing it into your back.</About>
  <Par>1</Par>
  <Style>
    <Background>#24123a</Background>
    <Foreground>#ff4fa3</Foreground>
    <Sticky>#35e0c2</Sticky>
    <Player>#ffe14d</Player>
    <FontColor>#f3e8ff</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="410" y="200" width="88" height="36" image="window-right.png" />
    <Decoration x="420" y="450" width="66" height="27" image="window-left.png" />
    <Decoration x="200" y="14" width="28" height="28" image="star.png" />
    <Decoration x="620" y="60" width="21" height="21" image="star.png" />
    <Decoration x="740" y="170" width="28" height="28" image="star.png" />
    <Decoration x="410" y="125" width="420" height="100" content="1. Set the window most of the way right. Jump, and at once flick it further right, so that the wall hits your back." size="14" />
    <Decoration x="420" y="400" width="380" height="60" content="2. Pull it all the way left as you fly." size="14" />
    <Box x="80" y="205" width="40" height="190" />
    <Box x="95" y="390" width="190" height="180" sticky="true" />
    <Box x="720" y="420" width="160" height="120" sticky="true" />
    <PlayerSpawn x="112" y="288" />
    <PlayerExit x="720" y="340" />
  </Map>
  <ImageData>
    <Image id="window-right.png" data="iVBORw0KGgoAAAANSUhEUgAAAIQAAAA2CAYAAAAGRjHZAAAA30lEQVR42u3cuw2AMAwFQGZgBqZgB/av6egZwBS0oUCYT8g96XXpfI2lyN26RGhEJ3tgAAIIIIAAAggggACiGRBDPxab9b6WecU8RalAAAEEEEAAAQQQQAABhLUzF0QaFBiAAAIIIIAAAggggLgNxNHaVnuzQJwdzNcKBBBAAAEEEEAAAQQQQADxEBQggAACCCCAAAIIIIAAAghrJxBAAAEEEEAAAQQQQPwChC90QAABBBBAAAEEEEAAAYRzAEAAAQQQQAABBBBAAPEuCOcAGg0MQAABBBBAAAEEEEBczQYB4nNCzEWb4QAAAABJRU5ErkJggg==" />
    <Image id="window-left.png" data="iVBORw0KGgoAAAANSUhEUgAAAIQAAAA2CAYAAAAGRjHZAAAA5UlEQVR42u3csQmAMBAFUGdwBqdwB/ev7ewd4ATrBBRiTMg7+F26/5qDcNNk7jmPCIkgAQgggAACCCCAAAKIdkDEvkUqQJTNMq/JlHoPBBBAAAEEEEAAAQQQ9UHkigdi0LUTCCCAAAIIIIAAAgggHoN4W3xrKQUit7b1HiCAAAIIIIAAAggggPgORO/FAwEEEEAAAQQQQAABBBDWTiCAAAIIIIAAAggggABiTBC+0AEBBBBAAAEEEEAAAQQQdUCMdg4ACCCAAAIIIIAAAggggPgLRO/jFAAQQAABBBBAAAEEEEAUygWGo3NCh5bjWAAAAABJRU5ErkJggg==" />
    <Image id="star.png" data="iVBORw0KGgoAAAANSUhEUgAAACoAAAAqCAYAAADFw8lbAAAAU0lEQVR42u3XsQkAIAwEwIzkCi7h/pvoAjaKooF7+DpXPSTiUGppfdb4LaCgoKCgoKBboNWCgoK+gp46fLugoKDZV8Lgg4JmgfqZQEFBQUFBU0EHI5s9lT78vxUAAAAASUVORK5CYII=" />
  </ImageData>
</Level>
