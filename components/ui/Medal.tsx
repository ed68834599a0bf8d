import type { ReactElement } from 'react';
import { Picture } from '@/components/stage/Picture';
import { pixelArt } from '@/components/stage/pixel-art';
import type { Listing } from '@/lib/api/catalogue';
import { formatMeasure } from '@/lib/engine/display';
import { markValue, medalMeasureOf, MEDALS, type Medal as Metal } from '@/lib/engine/ranking';
import styles from './Medal.module.css';

/** Each medal shows 1, 2 or 3, so that colour is not the only signal. */
const NUMERALS = {
  gold: ['.#.', '##.', '.#.', '.#.', '###'],
  silver: ['##.', '..#', '.#.', '#..', '###'],
  bronze: ['##.', '..#', '.#.', '..#', '##.'],
};

function strike(metal: Metal): ReturnType<typeof pixelArt> {
  const face = NUMERALS[metal].map((row) => `kmmm${row.replaceAll('.', 'm')}mmmk`);
  const palette = {
    m: `var(--${metal})`,
    '#': '#3a2410',
    k: '#0007',
    w: '#fff',
    r: '#e8434f',
    b: '#4a7de0',
  };
  const ribbon = ['.rrr...bbb.', '..rrr.bbb..', '...rrbbb...', '...kkkkk...'];
  const rim = ['.kkwwmmmkk.', '.kwmmmmmmk.'];
  return pixelArt(palette, [
    ...ribbon,
    ...rim,
    ...face,
    '.kmmmmmmmk.',
    '.kkmmmmmkk.',
    '...kkkkk...',
  ]);
}

const ART = { gold: strike('gold'), silver: strike('silver'), bronze: strike('bronze') };

/** It is one and a half times as tall as the text round it. */
export function Medal({ metal }: { metal: Metal }): ReactElement {
  return <Picture art={ART[metal]} label={`${metal} medal`} className={styles.medal} />;
}

/** What a level asks for each medal. */
export function MedalMarks({ level: { terms, marks } }: { level: Listing }): ReactElement | null {
  if (!marks) return null;
  const measure = medalMeasureOf(terms);
  return (
    <ul className={styles.marks}>
      {MEDALS.map((metal, place) => (
        <li key={metal}>
          <Medal metal={metal} /> {formatMeasure(measure, markValue(measure, marks[place] ?? 0))}
        </li>
      ))}
    </ul>
  );
}
