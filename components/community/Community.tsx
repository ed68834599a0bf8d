'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { accentOf } from '@/components/ui/accent';
import type { Query } from '@/lib/browser/network/community';
import type { Catalogue } from '@/lib/api/catalogue';
import styles from './Community.module.css';
import { Results } from './Results';

/** How long typing rests before it is searched for. */
const TYPING_MS = 250;
const ORDERS = { newest: 'Newest', played: 'Most played' };

/** The published levels of every game, to browse and search. */
export function Community({ games }: { games: readonly Catalogue[] }): ReactElement {
  const [query, setQuery] = useState<Query>({ order: 'newest' });
  const [typed, setTyped] = useState('');
  const narrow = (change: Query): void => setQuery((before) => ({ ...before, ...change }));
  useEffect(() => {
    const timer = setTimeout(
      () => setQuery((before) => ({ ...before, search: typed.trim() || undefined })),
      TYPING_MS,
    );
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <>
      <header className={styles.heading}>
        <h1>Community</h1>
        <p>Levels made by players. Each was won by its author, and the server checked the run.</p>
      </header>
      <div className={styles.filters}>
        <div role="group" aria-label="Game">
          <button
            type="button"
            aria-pressed={!query.game}
            onClick={() => narrow({ game: undefined })}
          >
            All games
          </button>
          {games.map(({ about }) => (
            <button
              key={about.id}
              type="button"
              style={accentOf(about)}
              aria-pressed={query.game === about.id}
              onClick={() => narrow({ game: about.id })}
            >
              {about.title}
            </button>
          ))}
        </div>
        <input
          type="search"
          aria-label="Search"
          placeholder="Search by level or author"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <div role="group" aria-label="Order">
          {Object.entries(ORDERS).map(([order, name]) => (
            <button
              key={order}
              type="button"
              aria-pressed={query.order === order}
              onClick={() => narrow({ order })}
            >
              {name}
            </button>
          ))}
        </div>
      </div>
      <Results key={[query.game, query.order, query.search].join()} {...{ games, query }} />
    </>
  );
}
