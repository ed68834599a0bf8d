import type { ReactElement } from 'react';

/** Too wide for the sidebar at the heading's full size. */
const LONG_WORD = /[^\s-]{12}/;

/** A sidebar's heading, set smaller where a word would otherwise break. */
export function LevelName({ name }: { name: string }): ReactElement {
  return <h1 data-long-word={LONG_WORD.test(name)}>{name}</h1>;
}
