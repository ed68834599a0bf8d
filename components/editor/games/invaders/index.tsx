import type { ReactElement } from 'react';
import { openGridEditor } from '@/components/editor/grid';
import {
  standing,
  symbolsIn,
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
import { CANNON_BODY } from '@/components/games/invaders/art/cannon';
import { bar, haze, skyline, stars } from '@/components/games/invaders/art/collage';
import { CREATURES } from '@/components/games/invaders/art/creatures';
import { bandColour, INK } from '@/components/games/invaders/art/ink';
import { HALO, phosphor } from '@/components/games/invaders/art/phosphor';
import { describeSprites } from '@/components/games/invaders/sprites';
import type { Art } from '@/components/stage/pixel-art';
import { PixelImage } from '@/components/stage/PixelImage';
import { StillSprites } from '@/components/stage/Sprites';
import { GRID, type Settings } from '@/lib/editor/games/invaders/grid';
import type { Cell, Size } from '@/lib/editor/grid/grid';
import { isBreed, RANGES } from '@/lib/games/invaders/format';
import { BREEDS, SKIES, type Breed } from '@/lib/games/invaders/format/level';
import { startWorld } from '@/lib/games/invaders/rules/waves';
import { CANNON, CEILING, FIELD, GROUND, HORDE } from '@/lib/games/invaders/tuning';

const CELL = { width: HORDE.cell, height: HORDE.cell };
/** An invader is half as tall as its cell, and is shown in the middle of it. */
const INSET = (HORDE.cell - HORDE.invaderHeight) / 2;
const SCENERY: Art = {
  ...FIELD,
  paths: [
    ...bar(INK.black, 0, 0, FIELD.width, FIELD.height),
    ...stars({ width: FIELD.width, height: GROUND }, 70),
    ...haze(INK.green, FIELD.width, GROUND, 30),
    ...skyline(FIELD.width, GROUND, 9, INK.black, `${INK.green}50`),
    ...bar(INK.green, 0, GROUND, FIELD.width, 1),
  ],
};

function artOf({ name }: Breed, colour: string): Art {
  const { marching, shelled } = CREATURES[name];
  return phosphor((marching ?? shelled)?.frames[0] ?? [], colour);
}

const TILES: Tile[] = Object.entries(BREEDS).map(([symbol, breed]) => ({
  symbol,
  name: capitalised(breed.name),
  group: 'Horde',
  colour: INK.white,
  icon: artOf(breed, INK.white),
}));

/** Where the field's top left corner is, from the grid's. */
const cornerOf = ({ width }: Size, { drop }: Settings): Cell => ({
  x: (width - FIELD.width) / 2,
  y: INSET - HORDE.top - drop,
});

/** The field as the level begins, without its horde. */
function Backdrop({ settings, ...size }: Size & { settings: Settings }): ReactElement {
  const info = { name: '', about: '', marks: null, hash: '0', rules: 1, rulesVersions: [1] };
  const levels = [{ level: { ...info, ...settings, formation: [] }, hash: info.hash }] as const;
  const cast = describeSprites(startWorld({ ...info, levels, campaign: false }, { seed: 0 }), 0);
  const { x, y } = cornerOf(size, settings);
  return (
    <g transform={`translate(${x} ${y})`}>
      <PixelImage art={SCENERY} />
      <StillSprites sprites={cast.filter(({ entity }) => entity !== 'player')} />
      <PixelImage
        art={phosphor(CANNON_BODY, INK.green)}
        x={FIELD.width / 2 - 8}
        y={CANNON.y - HALO}
      />
    </g>
  );
}

/** An invader takes the colour of the band of the screen that it is in. */
function Terrain({ grid, inner, settings }: PatchProps<Settings>): ReactElement {
  return (
    <>
      {[...symbolsIn(grid, inner)].flatMap(([symbol, cells]) =>
        cells.map(({ x, y }) => {
          if (!isBreed(symbol)) return null;
          const colour = bandColour(HORDE.top + settings.drop + y * HORDE.cell + INSET);
          const figure = standing(artOf(BREEDS[symbol], colour), CELL, HALO - INSET);
          return (
            <PixelImage
              key={`${x} ${y}`}
              art={figure.art}
              x={x * CELL.width + figure.x}
              y={y * CELL.height + figure.y}
            />
          );
        }),
      )}
    </>
  );
}

function Panel({ area: { settings }, change, editor }: PanelProps<Settings>): ReactElement {
  const number = (key: keyof typeof RANGES, label: string): ReactElement => (
    <NumberField
      label={label}
      whole
      value={settings[key]}
      range={RANGES[key]}
      onChange={(value) =>
        // The mothership flies in the saucer's lane.
        change({ [key]: value, ...(key === 'mothership' && value > 0 && { saucer: false }) })
      }
    />
  );
  return (
    <Fields title="Rules" document={editor.document}>
      {number('bunkers', 'Bunkers')}
      {number('drop', 'Drop, pixels')}
      {number('bombs', 'Bombs, %')}
      {number('mothership', 'Mothership hits')}
      <SwitchField
        label="Saucer"
        value={settings.saucer}
        onChange={(saucer) => change({ saucer, ...(saucer && { mothership: 0 }) })}
      />
      <SwitchField
        label="Endless waves"
        value={settings.endless}
        onChange={(endless) => change({ endless })}
      />
      {settings.endless && (
        <Hint>An endless stage is never won, so it can be shared but not published.</Hint>
      )}
      <ChoiceField
        label="Sky"
        value={settings.sky}
        options={SKIES}
        onChange={(sky) => change({ sky })}
      />
      <TextField
        label="Hint"
        value={settings.hint}
        placeholder="Shown as it begins"
        onChange={(hint) => change({ hint })}
      />
    </Fields>
  );
}

const LOOK: GridLook<Settings> = {
  cell: CELL,
  patch: { size: GRID.size.most.width, margin: 0 },
  palette: () => TILES,
  Backdrop,
  Terrain,
  frame(size, settings) {
    const { x, y } = cornerOf(size, settings);
    return { left: x, top: y + CEILING, right: x + FIELD.width, bottom: y + GROUND };
  },
  Panel,
};

export const openEditor = (edited: EditedGame): Promise<ReactElement> =>
  openGridEditor(edited, GRID, LOOK);
