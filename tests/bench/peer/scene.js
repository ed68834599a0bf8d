/* global Phaser, document, window */

const [TILE, COLUMNS, ROWS, KINDS, SPRITES] = [16, 80, 30, 8, 60];
const [WIDTH, HEIGHT, ZOOM] = [704, 480, 1.5];
const FILLED = 0.4;

/** A scrolling tile map and some moving sprites in Phaser's canvas renderer, at the games' own size. */
window.startPeer = () => {
  const atlas = Object.assign(document.createElement('canvas'), {
    width: TILE * KINDS,
    height: TILE,
  });
  const pen = atlas.getContext('2d');
  for (let pixel = 0; pixel < atlas.width * TILE; pixel++) {
    pen.fillStyle = `hsl(${(pixel % atlas.width) * 3} 50% ${30 + ((pixel * 7) % 23)}%)`;
    pen.fillRect(pixel % atlas.width, Math.floor(pixel / atlas.width), 1, 1);
  }
  const dice = new Phaser.Math.RandomDataGenerator(['peer']);
  const grid = Array.from({ length: ROWS }, () =>
    Array.from({ length: COLUMNS }, () => (dice.frac() < FILLED ? dice.between(0, KINDS - 1) : -1)),
  );

  let cast;
  new Phaser.Game({
    type: Phaser.CANVAS,
    width: WIDTH,
    height: HEIGHT,
    zoom: ZOOM,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    scene: {
      create() {
        this.textures.addCanvas('atlas', atlas);
        this.textures.addSpriteSheet('cast', atlas, { frameWidth: TILE, frameHeight: TILE });
        const map = this.make.tilemap({ data: grid, tileWidth: TILE, tileHeight: TILE });
        map.createLayer(0, map.addTilesetImage('atlas'));
        cast = Array.from({ length: SPRITES }, () => this.add.sprite(0, 0, 'cast'));
        window.peerIsReady = true;
      },
      update(time) {
        const tick = time * 0.06;
        const x = (2 * tick) % (COLUMNS * TILE - WIDTH);
        this.cameras.main.scrollX = x;
        cast.forEach((sprite, place) => {
          sprite.setPosition(x + ((place * 97 + tick) % WIDTH), (place * 61) % HEIGHT);
          sprite.setFrame((place + (tick >> 3)) % KINDS);
        });
      },
    },
  });
};
