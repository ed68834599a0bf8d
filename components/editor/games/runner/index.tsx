import type { ReactElement } from 'react';
import { openGridEditor } from '@/components/editor/grid';
import {
  standing,
  within,
  type GridLook,
  type PanelProps,
  type PatchProps,
  type Tile,
} from '@/components/editor/grid/look';
import type { EditedGame } from '@/components/editor/shell/edited-game';
import {
  capitalised,
  ChoiceField,
  Fields,
  Hint,
  NumberField,
  SwitchField,
  TextField,
} from '@/components/editor/shell/fields';
import { movesOf, type Character } from '@/components/games/runner/art/figures';
import { COIN_POSE, GIFT_POSES } from '@/components/games/runner/art/loot';
import { OVERHANG } from '@/components/games/runner/art/rig';
import {
  EXIT_GREEN,
  GOLD,
  schemeOf,
  STEEL,
  TILE,
  type Scheme,
} from '@/components/games/runner/art/schemes';
import { brickwork } from '@/components/games/runner/art/tiles';
import { coatsOf, Rim } from '@/components/games/runner/scene/Vault';
import { compose, Picture } from '@/components/stage/bitmap';
import type { Art } from '@/components/stage/pixel-art';
import { TileLayer } from '@/components/stage/TileLayer';
import { GRID, levelOfGrid, type Settings } from '@/lib/editor/games/runner/grid';
import { regionAt, sizeOf } from '@/lib/editor/grid/grid';
import { ORIGIN } from '@/lib/editor/grid/pack';
import { LIMITS, TICKS_PER_SECOND } from '@/lib/engine/limits';
import { ENEMY_KINDS } from '@/lib/games/runner/format/level';
import { LevelGrid } from '@/lib/games/runner/world/grid';

const CELL = { width: TILE, height: TILE };
/** Figures are drawn on frames with room to move in, which the palette leaves out. */
const CLOSE_UP = { x: -0.125, y: -0.25, width: 1.25, height: 1.25 };
const DANGER = '#ff6a6a';
const GIFT = '#ff9ad0';
/** In play nothing gives a false brick away, but its author must see it. */
const TRAPDOOR = new Picture(TILE, TILE).polygon('3,5 13,5 8,12', '#ffffff');

const person = (character: Character): Tile['figure'] =>
  standing(movesOf(character).stand.frames[0], CELL, OVERHANG);
const gift = (state: keyof typeof GIFT_POSES): Art | undefined => GIFT_POSES[state]?.frames[0];

const schemeFor = ({ rules, number }: Settings): Scheme => schemeOf({ variant: rules, number });

function palette(settings: Settings): Tile[] {
  const { brick, ladder } = schemeFor(settings);
  const isClassic = settings.rules === 'classic';
  const basics = [
    { symbol: '#', name: 'Brick', colour: brick[1] },
    { symbol: '=', name: 'Steel', colour: STEEL[1] },
    { symbol: 'H', name: 'Ladder', colour: ladder[1] },
    { symbol: '-', name: 'Pole', colour: STEEL[0] },
    { symbol: '*', name: 'Coin', colour: GOLD[1], figure: standing(COIN_POSE.frames[0], CELL) },
    { symbol: '@', name: 'Player', colour: '#fff', figure: person('player'), view: CLOSE_UP },
  ];
  const enemies = [
    { symbol: '%', name: isClassic ? 'Guard' : 'Any enemy', figure: person('guard') },
    ...ENEMY_KINDS.map((kind) => ({
      symbol: kind.charAt(0),
      name: capitalised(kind) + (isClassic ? ' (a guard)' : ''),
      figure: person(isClassic ? 'guard' : kind),
    })),
  ];
  const gifts = [
    { symbol: '+', name: 'Any gift', art: gift('wrapped') },
    { symbol: 'l', name: 'Gift of a life', art: gift('life') },
    { symbol: 't', name: 'Gift of time', art: gift('time') },
    { symbol: '$', name: 'Gift of points', art: gift('points') },
    { symbol: 'e', name: 'Gift of an enemy', art: gift('enemy') },
  ];
  const secrets = [
    {
      symbol: 'X',
      name: 'False brick',
      colour: brick[2],
      figure: standing(TRAPDOOR.art(), CELL),
      icon: compose(
        TILE,
        TILE,
        [brickwork(schemeFor(settings), TILE, TILE), 0, 0],
        [TRAPDOOR, 0, 0],
      ).art(),
    },
    { symbol: 'S', name: 'Hidden ladder', colour: EXIT_GREEN },
  ];
  return [
    ...basics.map((tile) => ({ ...tile, group: 'Basics' })),
    ...enemies.map((tile) => ({ ...tile, group: 'Enemies', colour: DANGER, view: CLOSE_UP })),
    ...gifts.map(({ art, ...tile }) => ({
      ...tile,
      group: 'Gifts',
      colour: GIFT,
      view: regionAt(ORIGIN),
      figure: art && standing(art, CELL, art.height > TILE ? 2 : 0),
    })),
    ...secrets.map((tile) => ({ ...tile, group: 'Secrets' })),
  ];
}

function Terrain({ grid, settings, inner }: PatchProps<Settings>): ReactElement {
  const { width, height } = sizeOf(grid);
  const coats = coatsOf(new LevelGrid(levelOfGrid(grid, settings), true));
  return <TileLayer columns={width} rows={height} tileSize={TILE} coats={within(inner, coats)} />;
}

function Panel({ area: { settings }, change, editor }: PanelProps<Settings>): ReactElement {
  const { rules, timeLimit, number, hint, exit, waypoints } = settings;
  return (
    <Fields title="Rules" document={editor.document}>
      <ChoiceField
        label="Rules"
        value={rules}
        options={['house', 'classic']}
        onChange={(value) => change({ rules: value })}
      />
      <NumberField
        label="Seconds to win"
        whole
        value={timeLimit}
        range={[1, LIMITS.ticks / TICKS_PER_SECOND]}
        onChange={(value) => change({ timeLimit: value })}
        onClear={() => change({ timeLimit: null })}
      />
      {rules === 'classic' && (
        <SwitchField
          label="Leave by the top row"
          value={exit === 'top'}
          onChange={(isOn) => change({ exit: isOn ? 'top' : 'last-gold' })}
        />
      )}
      <Hint>
        {rules === 'classic' && exit === 'top'
          ? 'Take every coin, then climb out at the top.'
          : 'The last coin wins.'}
      </Hint>
      <NumberField
        label="Level number"
        whole
        value={number}
        range={[1, 999]}
        onChange={(value) => change({ number: value })}
      />
      <TextField
        label="Hint"
        value={hint}
        placeholder="Shown under the board"
        onChange={(value) => change({ hint: value })}
      />
      <TextField
        label="Waypoints for the solver"
        value={waypoints}
        placeholder="4,7 dig:5,8 guard:5,8"
        onChange={(value) => change({ waypoints: value })}
      />
    </Fields>
  );
}

const LOOK: GridLook<Settings> = {
  cell: CELL,
  patch: { size: 30, margin: 1 },
  palette,
  Backdrop: ({ area: { settings }, ...size }) => (
    <>
      <Rim {...size} />
      <rect {...size} fill={schemeFor(settings).gloom} />
    </>
  ),
  Terrain,
  Panel,
};

export const openEditor = (edited: EditedGame): Promise<ReactElement> =>
  openGridEditor(edited, GRID, LOOK);
