<?xml version="1.0" encoding="UTF-8"?>
<Level>
  <Name>Elbow Room</Name>
  <About>On the ground you ride along, so make room on the desk first.</About>
  <Par>1</Par>
  <Style>
    <Background>#fff0f3</Background>
    <Foreground>#5c2a4d</Foreground>
    <Sticky>#9be564</Sticky>
    <Player>#00a8a8</Player>
    <FontColor>#5c2a4d</FontColor>
  </Style>
  <Zoom>1</Zoom>
  <Map>
    <Decoration x="150" y="240" width="88" height="36" image="window-right.png" />
    <Decoration x="560" y="240" width="88" height="36" image="window-left.png" />
    <Decoration x="390" y="15" width="108" height="30" image="cloud.png" />
    <Decoration x="770" y="327" width="54" height="66" image="tree.png" />
    <Decoration x="150" y="160" width="230" height="80" content="1. While you stand, move the window all the way right." size="14" />
    <Decoration x="560" y="160" width="230" height="80" content="2. Jump from the edge, and pull it all the way left." size="14" />
    <Box x="150" y="420" width="300" height="120" />
    <Box x="650" y="420" width="300" height="120" />
    <PlayerSpawn x="110" y="348" />
    <PlayerExit x="700" y="340" />
  </Map>
  <ImageData>
    <Image id="window-right.png" data="iVBORw0KGgoAAAANSUhEUgAAAIQAAAA2CAYAAAAGRjHZAAAA3ElEQVR42u3cuw2AMAwFwMzDLtmAATMeEgOYgjYUiPAJuSe9Lp2vsRQ5zVMOzZFkDwxAAAEEEEAAAQQQQAwDIpa12lbvuxlYKVEtEEAAAQQQQAABBBBAAGHtbAuiFRQYgAACCCCAAAIIIIC4DcTR2tZ7m4E4O5ivFQgggAACCCCAAAIIIIAA4pkCAQQQQAABBBBAAAEEEEBYO4EAAggggAACCCCAAOIfIHyhAwIIIIAAAggggAACCCCcAwACCCCAAAIIIIAAAohXQTgHMGhgAAIIIIAAAggggADiajZTKwYA9Qo0FgAAAABJRU5ErkJggg==" />
    <Image id="window-left.png" data="iVBORw0KGgoAAAANSUhEUgAAAIQAAAA2CAYAAAAGRjHZAAAA4UlEQVR42u3cQQqAIBBAUc/TXbxBB/R4QQcwaK1QYKn4Bv6u3bzNQBiCuWffYlbMJAABBBBAAAEEEEAAMRCIlHIxIJqWj7NYq++BAAIIIIAAAggggACiA4ja4oFY9OwEAggggAACCCAEBBCPQbxd/Gg1AlE722YPCCCAAAIIIIAAAgggPgQx++KBAAIIIIAAAggggAACCGcnEEAAAQQQQAABBBBAALEmCL/QAQEEEEAAAQQQQAABBBD/gFjsOQAggAACCCCAAAIIIIAAohuIycdTAEAAAQQQQAABBBBAANGoC1iTBgDC+hczAAAAAElFTkSuQmCC" />
    <Image id="cloud.png" data="iVBORw0KGgoAAAANSUhEUgAAAGwAAAAeCAYAAADJjPsHAAAAZElEQVR42u3XOREAIAwAwfjXR4kAXIAFGt5sZs5ANgVEHJpWal9ZGGDAgAEDBswASwBwG/DzhwUMGDBgwIABAwbmo4ABEzABA6Y9YJYATMAEDJiAaf5Zbzn+WwIGDBgwAUsMNgAYz9Id2kFSvQAAAABJRU5ErkJggg==" />
    <Image id="tree.png" data="iVBORw0KGgoAAAANSUhEUgAAADYAAABCCAYAAAAc9iUKAAAAeUlEQVR42u3YwQ0AIAgEMPafz6cDuIXOYKIGtZcwQD8cIWJRWql9xUS2gIGBgR0BpAODgYGBpQRsB4OBgYE9sS31GBgYmFtRj4GBgZ2H3QKYBoOBgYF9uS0VNBgYmFtRQYOBgb33YI3bAwYGBgYGBgYGBgYGBvYXbACT5sV6ZNaavQAAAABJRU5ErkJggg==" />
  </ImageData>
</Level>
