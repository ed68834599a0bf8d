import { useEffect, useRef, type ReactElement } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import type { Order, Selection } from '@/lib/api/community';
import type { Query } from '@/lib/browser/network/community';
import styles from './Community.module.css';
import { DIFFICULTY_LABELS } from './parts';

/** How long typing rests before it is searched for. */
const TYPING_MS = 250;

const ORDER_LABELS: Readonly<Record<Order, string>> = {
  liked: 'Most liked',
  newest: 'Newest',
  played: 'Most played',
  hard: 'Hardest',
};

const SELECTION_LABELS: Readonly<Record<Selection, string>> = {
  featured: 'Featured',
  favourites: 'My favourites',
  uncleared: 'Not cleared',
  mine: 'Made by me',
};

/** The query is kept in the address, so that Back, a reload and a shared link all have it. */
function narrow(name: keyof Query, value: string): void {
  const address = new URL(location.href);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  if (address.href !== location.href) history.replaceState(null, '', address);
}

function Search({ search = '' }: { search?: string }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const typing = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(typing.current), []);
  useEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = search;
  }, [search]);
  return (
    <input
      ref={field}
      type="search"
      aria-label="Search"
      placeholder="Search levels and authors"
      defaultValue={search}
      onChange={({ target }) => {
        clearTimeout(typing.current);
        typing.current = setTimeout(() => narrow('search', target.value.trim()), TYPING_MS);
      }}
    />
  );
}

export function Filters(props: { games: readonly Catalogue[]; query: Query }): ReactElement {
  const { games, query } = props;
  const titles = Object.fromEntries(games.map(({ about }) => [about.id, about.title]));
  const menus = [
    { name: 'order', label: 'Order', options: ORDER_LABELS },
    { name: 'game', label: 'Game', options: { '': 'All games', ...titles } },
    {
      name: 'difficulty',
      label: 'Difficulty',
      options: { '': 'Any difficulty', ...DIFFICULTY_LABELS },
    },
    { name: 'show', label: 'Show', options: { '': 'All levels', ...SELECTION_LABELS } },
  ] as const;
  return (
    <div className={styles.filters}>
      <Search search={query.search} />
      {menus.map(({ name, label, options }) => (
        <select
          key={name}
          aria-label={label}
          value={query[name] ?? ''}
          onChange={({ target }) => narrow(name, target.value)}
        >
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ))}
      {query.author && (
        <button type="button" title="Show every author" onClick={() => narrow('author', '')}>
          By <bdi>{query.author}</bdi> ✕
        </button>
      )}
    </div>
  );
}
