'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactElement } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import { DIFFICULTY_NAMES, ORDERS, SELECTIONS } from '@/lib/api/community';
import type { Query } from '@/lib/browser/network/community';
import styles from './Community.module.css';
import { Filters } from './Filters';
import { Results } from './Results';

/** The published levels of every game, to browse and search. */
export function Community({ games }: { games: readonly Catalogue[] }): ReactElement {
  const given = useSearchParams();
  const among = (name: string, known: readonly string[]): string | undefined =>
    known.find((each) => each === given.get(name));
  const query: Query = {
    game: games.find(({ about }) => about.id === given.get('game'))?.about.id,
    order: among('order', ORDERS) ?? 'liked',
    difficulty: among('difficulty', DIFFICULTY_NAMES),
    show: among('show', SELECTIONS),
    author: given.get('author') || undefined,
    search: given.get('search') || undefined,
  };
  return (
    <>
      <header className={styles.heading}>
        <h1>Community</h1>
        <p>Levels by players, each won by its author.</p>
      </header>
      <Filters {...{ games, query }} />
      <Results key={JSON.stringify(query)} {...{ games, query }} />
    </>
  );
}
