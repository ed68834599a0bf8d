import { useState, type ReactElement } from 'react';
import forms from '@/components/forms/forms.module.css';
import { Button } from '@/components/ui/Button';
import type { Listing } from '@/lib/api/catalogue';
import { FRESH } from '@/lib/api/cups';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { fetchHostLevels } from '@/lib/browser/network/api';
import { browseLevels } from '@/lib/browser/network/community';
import type { About } from '@/lib/engine/game';
import styles from './NewCup.module.css';

export interface Option {
  readonly id: string;
  readonly name: string;
}

export interface GameLevels {
  readonly about: About;
  readonly levels: readonly Option[];
}

export interface PickedLevel extends Option {
  readonly about: About;
}

export const FRESH_OPTIONS = [
  { id: `${FRESH}-1`, name: 'A fresh level, easy' },
  { id: `${FRESH}-4`, name: 'A fresh level, medium' },
  { id: `${FRESH}-7`, name: 'A fresh level, hard' },
] as const;

type Accepts = (level: Listing) => boolean;

/** The host's levels, and the hundred most played and the hundred newest of the published ones. */
async function loadOthers(game: string, accepts: Accepts): Promise<Record<string, Option[]>> {
  const lists = ['played', 'newest'].map((order) => browseLevels({ game, order, limit: '100' }));
  const [host, ...pages] = await Promise.all([fetchHostLevels(game), ...lists]);
  const published = new Map(
    pages
      .flatMap(({ entries }) => entries)
      .filter(accepts)
      .map((level) => [level.id, level]),
  );
  return {
    'The host’s': host.levels.filter(accepts),
    Community: Array.from(published.values(), ({ id, name, author }) => ({
      id,
      name: `${name}, by ${author}`,
    })),
  };
}

interface Props {
  readonly games: readonly [GameLevels, ...GameLevels[]];
  /** Whether levels that are generated for the occasion are offered. */
  readonly offersFresh?: boolean;
  /** Which of the host's and the published levels are offered. The default is all. */
  readonly accepts?: Accepts;
  /** Whether a level cannot be added again. */
  readonly isTaken: (game: string, id: string) => boolean;
  readonly onPick: (level: PickedLevel) => void;
}

export function LevelPicker(props: Props): ReactElement {
  const { games, offersFresh, accepts = () => true, isTaken, onPick } = props;
  const [{ about, levels }, setGame] = useState(games[0]);
  const [chosen, setChosen] = useState('');
  const others = useLoaded(about.id, () => loadOthers(about.id, accepts)).value;
  const groups = Object.entries<readonly Option[]>({
    'Made for this cup, and hidden until it opens': offersFresh ? FRESH_OPTIONS : [],
    'The arcade’s': levels,
    ...others,
  }).filter(([, options]) => options.length > 0);
  const free = groups.flatMap(([, options]) => options).filter(({ id }) => !isTaken(about.id, id));
  const option = free.find(({ id }) => id === chosen) ?? free[0];
  return (
    <div className={styles.picker}>
      <label className={forms.field}>
        Game
        <select
          value={about.id}
          onChange={({ target }) => setGame(games[target.selectedIndex] ?? games[0])}
        >
          {games.map((game) => (
            <option key={game.about.id} value={game.about.id}>
              {game.about.title}
            </option>
          ))}
        </select>
      </label>
      <label className={forms.field}>
        Level
        <select value={option?.id} onChange={({ target }) => setChosen(target.value)}>
          {groups.map(([label, options]) => (
            <optgroup key={label} label={label}>
              {options.map(({ id, name }) => (
                <option key={id} value={id} disabled={isTaken(about.id, id)}>
                  {name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <Button onClick={() => option && onPick({ about, id: option.id, name: option.name })}>
        Add
      </Button>
    </div>
  );
}
