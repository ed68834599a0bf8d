import type { ReactElement } from 'react';
import { Picture } from '@/components/stage/Picture';
import { pixelArt } from '@/components/stage/pixel-art';
import { NUMERALS } from './Medal';

const PLACES = [
  { metal: 'gold', name: 'first place' },
  { metal: 'silver', name: 'second place' },
  { metal: 'bronze', name: 'third place' },
] as const;

const ART = PLACES.map(({ metal }) => {
  const [top, ...rest] = NUMERALS[metal].map((row) => row.replaceAll('.', 'm'));
  const palette = {
    m: `var(--${metal})`,
    '#': '#3a2410',
    s: `color-mix(in srgb, var(--${metal}) 65%, #402)`,
    w: '#fff',
    b: '#6b4226',
    d: '#462816',
  };
  return pixelArt(palette, [
    '...wwmmmmmmms...',
    'mmmwmmmmmmmmssss',
    `m..wmm${top}mmms..s`,
    `m..wmm${rest[0]}mmms..s`,
    `m..mmm${rest[1]}mmms..s`,
    `.m.mmm${rest[2]}mmms.s.`,
    `..mmmm${rest[3]}mmsss..`,
    '....mmmmmmss....',
    '.....mmmmss.....',
    '.......ms.......',
    '.......ms.......',
    '.....mmmmss.....',
    '....bbbbbbbb....',
    '....bbmmmmbb....',
    '...dddddddddd...',
  ]);
});

/** For a rank from 1 to 3. Its parent gives it a size. */
export function Trophy({ rank }: { rank: number }): ReactElement | null {
  const art = ART[rank - 1];
  return art ? <Picture art={art} label={`Trophy for ${PLACES[rank - 1]?.name}`} /> : null;
}
