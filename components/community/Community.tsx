'use client';

import { useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactElement } from 'react';
import { accentOf } from '@/components/ui/accent';
import type { Catalogue } from '@/lib/api/catalogue';
import type { Query } from '@/lib/browser/network/community';
import styles from './Community.module.css';
import { Results } from './Results';

/** How long typing rests before it is searched for. */
const TYPING_MS = 250;
const ORDERS = { newest: 'Newest', played: 'Most played' };

/** The query is kept in the address, so that Back, a reload and a shared link all have it. */
function narrow(change: Query): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(change)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  if (address.href !== location.href) history.replaceState(null, '', address);
}

/** The published levels of every game, to browse and search. */
export function Community({ games }: { games: readonly Catalogue[] }): ReactElement {
  const given = useSearchParams();
  const query: Query = {
    game: games.find(({ about }) => about.id === given.get('game'))?.about.id,
    order: Object.keys(ORDERS).find((order) => order === given.get('order')) ?? 'newest',
    search: given.get('search') ?? undefined,
  };
  const [typed, setTyped] = useState(query.search ?? '');
  useEffect(() => {
    const timer = setTimeout(() => narrow({ search: typed.trim() }), TYPING_MS);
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
