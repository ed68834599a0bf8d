import { capitalised } from '@/components/editor/shell/fields';
import { standing, type Figure, type Tile } from '@/components/editor/grid/look';
import type { Animation } from '@/components/stage/animation';
import { Picture } from '@/components/stage/bitmap';
import { FIXED, SPAWN } from '@/lib/editor/games/pizza/legend';
import type { Settings } from '@/lib/editor/games/pizza/settings';
import { EXIT_BACK, EXIT_ON, type Tile as MapTile } from '@/lib/games/pizza/level/map';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';
import { SPRITES } from '@/components/games/pizza/art/sprites';
import { portraitOf } from '@/components/games/pizza/sprites/poses';
import { propArt } from '@/components/games/pizza/worlds/terrain';

export const CELL = { width: TILE_PIXELS, height: TILE_PIXELS };

/** The first nine, which have number keys, and one more to fill their rows. */
const BASICS = ['#', 'B', '=', '^', '$', 'i', '*', SPAWN, EXIT_ON, 'C'];
const GROUPS = ['Basics', 'Ground', 'Things', 'Enemies', 'Scenery'] as const;

type Kind = Exclude<MapTile['kind'], 'empty'>;

type Group = (typeof GROUPS)[number];

/** The group of each kind that is not an enemy, and its colour in the overview. */
const KINDS: Partial<Record<Kind, readonly [group: Group, colour: string]>> = {
  solid: ['Ground', '#b9805a'],
  harmful: ['Ground', '#e8ecf5'],
  ledge: ['Ground', '#e0b070'],
  lava: ['Ground', '#ff6a2a'],
  water: ['Ground', '#2f68bd'],
  ice: ['Ground', '#a0f5ec'],
  belt: ['Ground', '#8f93b5'],
  crumble: ['Ground', '#94705a'],
  drift: ['Ground', '#fff8e7'],
  open: ['Scenery', '#4a3a60'],
  tip: ['Things', '#ffd84a'],
  slice: ['Things', '#ffb04a'],
  golden: ['Things', '#ffe96b'],
  checkpoint: ['Things', '#7de88a'],
  spring: ['Things', '#6cb8ff'],
  bell: ['Things', '#ffb02e'],
  platform: ['Things', '#e0b070'],
  switch: ['Things', '#c2ee62'],
  shutter: ['Things', '#8f93b5'],
  sign: ['Things', '#d09454'],
};
const ENEMY = ['Enemies', '#ff5468'] as const;

const figureOf = (pose: Animation): Figure => standing(pose.frames[0], CELL);

/** An exit is unseen in play but for the marker at its foot, so here its cells are hatched. */
const hatching = (colour: string): Figure =>
  standing(
    new Picture(CELL.width, CELL.height, (x, y) => colour + ((x + y) % 8 < 3 ? '88' : '30')).art(),
    CELL,
  );

const MARKERS: readonly Tile[] = [
  {
    symbol: SPAWN,
    name: 'Start',
    group: 'Things',
    colour: '#fff',
    figure: figureOf(SPRITES.rider.standing),
  },
  {
    symbol: EXIT_ON,
    name: 'Exit',
    group: 'Things',
    colour: '#7de88a',
    figure: hatching('#7de88a'),
    icon: SPRITES.exit.open.frames[0],
  },
  {
    symbol: EXIT_BACK,
    name: 'Way back',
    group: 'Things',
    colour: '#6cb8ff',
    figure: hatching('#6cb8ff'),
    icon: SPRITES.exit.back.frames[0],
  },
];

function nameOf(tile: MapTile, hasOwnSheet: boolean): string {
  if ('text' in tile) return `Sign: ${tile.text}`;
  if (tile.kind === 'belt') return tile.numbers[0] === 1 ? 'Belt, right' : 'Belt, left';
  if (tile.kind === 'golden') return 'Golden slice';
  if ('numbers' in tile) return [capitalised(tile.kind), tile.numbers.join(', ')].join(' ').trim();
  const { column, row } = tile.sheet;
  return capitalised(tile.look && !hasOwnSheet ? tile.look : `${tile.kind} ${column}, ${row}`);
}

export function palette({ legend, own, tileset }: Settings): Tile[] {
  const tiles = [...Object.entries(FIXED), ...Object.entries(legend)].flatMap(
    ([symbol, tile]): Tile[] => {
      if (tile.kind === 'empty' || symbol === EXIT_ON || symbol === EXIT_BACK) return [];
      const [group, colour] = KINDS[tile.kind] ?? ENEMY;
      const pose = portraitOf(tile.kind);
      const icon = 'look' in tile && !own.tileset ? propArt(tileset, tile.look) : undefined;
      return [
        {
          symbol,
          name: nameOf(tile, Boolean(own.tileset)),
          group,
          colour,
          icon,
          figure: pose && figureOf(pose),
        },
      ];
    },
  );
  const all = [...tiles, ...MARKERS].map((tile) =>
    BASICS.includes(tile.symbol) ? { ...tile, group: 'Basics' } : tile,
  );
  const rank = ({ group }: Tile): number => GROUPS.findIndex((each) => each === group);
  return all.sort(
    (a, b) => rank(a) - rank(b) || BASICS.indexOf(a.symbol) - BASICS.indexOf(b.symbol),
  );
}
