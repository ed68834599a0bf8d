import type { ReactElement } from 'react';
import { Picture } from '@/components/stage/Picture';
import { pixelArt } from '@/components/stage/pixel-art';
import type { Listing } from '@/lib/api/catalogue';
import { AWARDS, describeMark, type Award as Metal } from '@/lib/api/awards';
import styles from './Medal.module.css';

/** Each medal shows an A, 1, 2 or 3, so that colour is not the only signal. */
export const NUMERALS = {
  author: ['.#.', '#.#', '###', '#.#', '#.#'],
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

const ART = {
  author: strike('author'),
  gold: strike('gold'),
  silver: strike('silver'),
  bronze: strike('bronze'),
};

/** It is one and a half times as tall as the text round it. */
export function Medal({ metal }: { metal: Metal }): ReactElement {
  return <Picture art={ART[metal]} label={`${metal} medal`} className={styles.medal} />;
}

/** What a level asks for each medal. */
export function MedalMarks({ level }: { level: Listing }): ReactElement | null {
  if (!level.marks) return null;
  return (
    <ul className={styles.marks}>
      {AWARDS.filter((metal) => describeMark(level, metal)).map((metal) => (
        <li key={metal}>
          <Medal metal={metal} /> {describeMark(level, metal)}
        </li>
      ))}
    </ul>
  );
}
