/* global Phaser, document, window */

/** Draws a tile map and some moving sprites with Phaser's canvas renderer, as the camera pans. */
window.startPeer = ({ grid, tile, sprites, width, height, zoom, ticks }) => {
  const kinds = Math.max(...grid.flat()) + 1;
  const atlas = Object.assign(document.createElement('canvas'), {
    width: tile * kinds,
    height: tile,
  });
  const pen = atlas.getContext('2d');
  for (let pixel = 0; pixel < atlas.width * tile; pixel++) {
    pen.fillStyle = `hsl(${(pixel % atlas.width) * 3} 50% ${30 + ((pixel * 7) % 23)}%)`;
    pen.fillRect(pixel % atlas.width, Math.floor(pixel / atlas.width), 1, 1);
  }

  let cast;
  new Phaser.Game({
    type: Phaser.CANVAS,
    width,
    height,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    scene: {
      create() {
        this.textures.addCanvas('atlas', atlas);
        this.textures.addSpriteSheet('cast', atlas, { frameWidth: tile, frameHeight: tile });
        const map = this.make.tilemap({ data: grid, tileWidth: tile, tileHeight: tile });
        map.createLayer(0, map.addTilesetImage('atlas'));
        this.cameras.main.setZoom(zoom).setBounds(0, 0, map.widthInPixels, map.heightInPixels);
        cast = Array.from({ length: sprites }, () => this.add.sprite(0, 0, 'cast'));
        window.peerIsReady = true;
      },
      update(time) {
        const tick = time * 0.06;
        const camera = this.cameras.main;
        camera.centerOn(((tick % ticks) / ticks) * grid[0].length * tile, grid.length * tile);
        const { x, y, width, height } = camera.worldView;
        cast.forEach((sprite, place) => {
          sprite.setPosition(x + ((place * 97 + tick) % width), y + ((place * 61) % height));
          sprite.setFrame((place + (tick >> 3)) % kinds);
        });
      },
    },
  });
};
