import { Picture } from '@/components/stage/bitmap';
import { mix, noise, type Ramp } from '@/components/stage/ink';
import { tank } from '../tiles/factory';
import { halo } from '../tiles/materials';
import { around, cloud, type Scenery } from './motifs';

/** The rival's sign: a slice in neon, on a gantry. */
function neonSlice(gantry: string): Picture {
  return new Picture(120, 230)
    .stamp(halo(52, '#f060e0'), 8, 0)
    .box(48, 70, 24, 160, (x, y) => (x < 51 || x > 68 || y % 16 < 2 ? gantry : undefined))
    .line([34, 28], [84, 28], '#e8a060', 4)
    .line([37, 35], [59, 82], '#d868cc', 2)
    .line([83, 35], [61, 82], '#d868cc', 2)
    .oval(53, 43, 4, 4, '#d868cc')
    .oval(67, 46, 3, 3, '#d868cc')
    .oval(60, 60, 3, 3, '#d868cc')
    .mapped((colour) => (colour.length > 7 ? colour : mix(colour, gantry, 0.55)));
}

function sheds(body: string, glass: string): Picture {
  const layer = new Picture(448, 220);
  for (let x = 0; x < 448; x += 56) {
    const top = 104 + Math.round(noise(x >> 7, 2) * 30);
    layer.polygon(`${x},${top} ${x + 56},${top + 20} ${x + 56},220 ${x},220`, body);
    layer.box(x + 6, top + 30, 44, 6, (u) =>
      u % 7 < 4 && noise((u / 7) >> 0, x) < 0.7 ? glass : undefined,
    );
    if (noise(x, 7) < 0.55) {
      const tip = 10 + Math.round(noise(x, 3) * 50);
      layer
        .box(x + 30, tip, 11, 130, body)
        .box(x + 28, tip + 4, 15, 4, body)
        .box(x + 34, tip - 2, 2, 2, '#c05858');
    }
  }
  return layer;
}

function cog(radius: number, body: string): Picture {
  const size = 2 * radius + 12;
  return new Picture(size, size, (x, y) => {
    const [u, v] = [x - size / 2 + 0.5, y - size / 2 + 0.5];
    const [out, angle] = [Math.hypot(u, v), Math.atan2(v, u)];
    const isGap = out > radius * 0.3 && out < radius * 0.72 && Math.cos(angle * 5) < 0.55;
    return !isGap && out < radius + (Math.cos(angle * 14) > 0 ? 5 : 0) ? body : undefined;
  });
}

function works(ramp: Ramp): Picture {
  const layer = new Picture(512, 150)
    .stamp(cog(40, ramp[2]), 90, 14)
    .stamp(cog(22, ramp[1]), 168, 62);
  for (const y of [96, 116]) {
    layer.box(0, y, 512, 7, (x, v) => ramp[x % 64 < 3 ? 3 : v === y ? 0 : v < y + 4 ? 1 : 2]);
  }
  around(layer, tank(52, 130, ramp), 280, 20);
  around(layer, tank(36, 96, ramp), 342, 54);
  return around(layer, tank(44, 110, ramp), 480, 40).box(0, 134, 512, 16, ramp[3]);
}

export function factoryScenery(): Scenery {
  const heavens = new Picture(512, 330);
  for (let puff = 0; puff < 7; puff++) {
    const [body, lit] = puff % 2 ? ['#24484c', '#44786c'] : ['#203c48', '#38605c'];
    around(heavens, cloud(110 + (puff % 3) * 24, body, lit), puff * 150, 24 + puff * 20);
  }
  return {
    sky: ['#0e1824', '#16303c', '#28544c', '#5c8454', '#a4a858'],
    layers: [
      [heavens, 0.03],
      [
        new Picture(512, 270).stamp(neonSlice('#30584c'), 300, 0).box(0, 200, 512, 70, '#38604c'),
        0.08,
      ],
      [sheds('#284844', '#84944c'), 0.2],
      [works(['#2c4c4c', '#223c40', '#1c3238', '#162830']), 0.42],
    ],
  };
}
