import type { ReactElement } from 'react';
import { CANNON_BODY } from '@/components/games/invaders/art/cannon';
import { bar, haze, skyline, stars } from '@/components/games/invaders/art/collage';
import { INK } from '@/components/games/invaders/art/ink';
import { HALO, phosphor } from '@/components/games/invaders/art/phosphor';
import { poseWave } from '@/components/games/invaders/raid/still';
import { describeSprites } from '@/components/games/invaders/sprites';
import type { Art } from '@/components/stage/pixel-art';
import { PixelImage } from '@/components/stage/PixelImage';
import { StillSprites } from '@/components/stage/Sprites';
import type { Settings, WaveSettings } from '@/lib/editor/games/invaders/grid';
import { sizeOf, type Cell } from '@/lib/editor/grid/grid';
import type { GridArea } from '@/lib/editor/grid/pack';
import { bossOf } from '@/lib/games/invaders/format/raid';
import { pathOf } from '@/lib/games/invaders/raid/paths';
import { topOf } from '@/lib/games/invaders/raid/raiders';
import { startWorld } from '@/lib/games/invaders/rules/waves';
import { CANNON, FIELD, GROUND, HORDE } from '@/lib/games/invaders/tuning';

/** An invader is half as tall as its cell, and is shown in the middle of it. */
export const INSET = (HORDE.cell - HORDE.invaderHeight) / 2;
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

/** Where the field's top left corner is, from the grid's. The game centres the columns that are used. */
export function cornerOf({ grid, settings: { drop, wave } }: GridArea<Settings>): Cell {
  const rows = grid.filter((row) => row.trim());
  const left = Math.min(...rows.map((row) => row.length - row.trimStart().length));
  const right = Math.max(...rows.map((row) => row.trimEnd().length));
  const middle = (rows.length > 0 ? left + right : sizeOf(grid).width) / 2;
  return {
    x: middle * HORDE.cell - FIELD.width / 2,
    y: INSET - (wave ? topOf(wave) : HORDE.top + drop),
  };
}

const dotsAlong = ({ path, event }: WaveSettings): string =>
  pathOf(path, event === 'bonus')
    .filter(([x], tick) => tick % 3 === 0 && x >= 0 && x < FIELD.width)
    .map(([x, y]) => `M${x} ${y}h1v1h-1z`)
    .join('');

/** The field as the level or the wave begins, without what the grid holds. */
export function Backdrop({ area }: { area: GridArea<Settings> }): ReactElement {
  const { settings } = area;
  const { wave } = settings;
  const info = { name: '', about: '', marks: null, hash: '0', rules: 1, rulesVersions: [1] };
  const level = { ...info, ...settings, formation: [], waves: [] };
  const course = { ...info, levels: [{ level, hash: info.hash }] as const, campaign: false };
  const cast =
    wave && bossOf(wave)
      ? poseWave(course, { ...wave, rows: [] })
      : describeSprites(startWorld(course, { seed: 0 }), 0);
  const { x, y } = cornerOf(area);
  return (
    <g transform={`translate(${x} ${y})`}>
      <g data-field>
        <PixelImage art={SCENERY} />
      </g>
      {wave && <path d={dotsAlong(wave)} fill={INK.green} />}
      <StillSprites sprites={cast.filter(({ entity }) => entity !== 'player')} />
      <PixelImage
        art={phosphor(CANNON_BODY, INK.green)}
        x={FIELD.width / 2 - 8}
        y={CANNON.y - HALO}
      />
    </g>
  );
}
