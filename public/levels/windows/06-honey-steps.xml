<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Honey Steps</Name>
  <About>Each step takes the whole desk. Set the window again after every landing.</About>
  <Par>2</Par>
  <Style>
    <Background>#2b1d0e</Background>
    <Foreground>#f6e7c1</Foreground>
    <Sticky>#e8a317</Sticky>
    <Player>#7ee0ff</Player>
    <FontColor>#f6e7c1</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="120" y="250" width="80" height="36" image="window-up.png" />
    <Decoration x="235" y="250" width="88" height="36" image="window-right.png" />
    <Decoration x="470" y="10" width="40" height="20" image="bee.png" />
    <Decoration x="540" y="120" width="30" height="15" image="bee.png" />
    <Decoration x="400" y="210" width="30" height="15" image="bee.png" />
    <Decoration x="170" y="170" width="300" height="100" content="Before each jump, set the window high and right. In the air, pull it down and left." size="14" />
    <Box x="95" y="460" width="190" height="40" sticky="true" />
    <Box x="415" y="395" width="130" height="170" sticky="true" />
    <Box x="720" y="330" width="160" height="300" sticky="true" />
    <PlayerSpawn x="70" y="428" />
    <PlayerExit x="720" y="160" />
  </Map>
  <ImageData>
    <Image id="window-up.png" data="iVBORw0KGgoAAAANSUhEUgAAAHgAAAA2CAYAAAAMNl3OAAAAyElEQVR42u3bsQ2AIBBAUSdwAydwR3djEzs3sMUFoCC5iMi75HckFK+6EJb7SlkpL53mOHMuFXYBXMCAAQMGDBgw4ImB920tFnW+F2RrgAEDBgwYMGDAgAH/b02KggyDhwsYMGDAgAEDBvwicG3NGL0o4F6QzfCAAQMGDBgwYMCAAX8GePjHBsCAAQMGDBgwYMCAAQMGDBgwYMCAAQMGDBgwYMCAAQMGDBgwYMCAAQMGDBgwYMCAJwD2fRQwYMCAAQMGDBgw4Mo8PI3hzJafzg0AAAAASUVORK5CYII=" />
    <Image id="window-right.png" data="iVBORw0KGgoAAAANSUhEUgAAAIQAAAA2CAYAAAAGRjHZAAAA4UlEQVR42u3cuw2AMAwFQCZgAyZgR3bLJnRsQGsK2lAgwifknvS6dL7GUuRuXVJoik72wAAEEEAAAQQQQAABRDMgxqHPttT7WuY1zRG5AgEEEEAAAQQQQAABBBDWzrIgikGBAQgggAACCCCAAAKI20AcrW21txSIs4P5WoEAAggggAACCCCAAAIIIB6CAgQQQAABBBBAAAEEEEAAYe0EAggggAACCCCAAAKIX4DwhQ4IIIAAAggggAACCCCAcA4ACCCAAAIIIIAAAggg3gXhHECjgQEIIIAAAggggAACiKvZAEq04cyQOm2uAAAAAElFTkSuQmCC" />
    <Image id="bee.png" data="iVBORw0KGgoAAAANSUhEUgAAADwAAAAeCAYAAABwmH1PAAAAZElEQVR42u3VMQ3AMAwEwLAphiIIq3Irk25l0NUhkAweIiXVvfSbZem8uJRk6nlEprP3TA8wMDAwMDAwMDBwMtcT0ev33t2uNg8MDAz8D/Bo0e7g4SGAgYGBtwL7w8DAwMALgxvok5rHc5HHZQAAAABJRU5ErkJggg==" />
  </ImageData>
</Level>
