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
import type { Cell, Size } from '@/lib/editor/grid/grid';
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

/** Where the field's top left corner is, from the grid's. */
export const cornerOf = ({ width }: Size, { drop, wave }: Settings): Cell => ({
  x: (width - FIELD.width) / 2,
  y: INSET - (wave ? topOf(wave) : HORDE.top + drop),
});

const dotsAlong = ({ path, event }: WaveSettings): string =>
  pathOf(path, event === 'bonus')
    .filter(([x], tick) => tick % 3 === 0 && x >= 0 && x < FIELD.width)
    .map(([x, y]) => `M${x} ${y}h1v1h-1z`)
    .join('');

/** The field as the level or the wave begins, without what the grid holds. */
export function Backdrop({ settings, ...size }: Size & { settings: Settings }): ReactElement {
  const { wave } = settings;
  const info = { name: '', about: '', marks: null, hash: '0', rules: 1, rulesVersions: [1] };
  const level = { ...info, ...settings, formation: [], waves: [] };
  const course = { ...info, levels: [{ level, hash: info.hash }] as const, campaign: false };
  const cast =
    wave && bossOf(wave)
      ? poseWave(course, { ...wave, rows: [] })
      : describeSprites(startWorld(course, { seed: 0 }), 0);
  const { x, y } = cornerOf(size, settings);
  return (
    <g transform={`translate(${x} ${y})`}>
      <PixelImage art={SCENERY} />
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
