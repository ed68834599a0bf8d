import Link from 'next/link';
import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import type { Listing } from '@/lib/api/catalogue';
import { Cleared, useCleared } from './Cleared';
import styles from './LevelSelect.module.css';

interface Props {
  readonly game: string;
  readonly name: string;
  readonly levels: readonly Listing[];
  /** The address of a level by its number, from 1. */
  readonly hrefOf: (level: number) => string;
}

/** Every level of a large pack at a glance, where a card for each would take minutes to scroll. */
export function PackIndex({ game, name, levels, hrefOf }: Props): ReactElement {
  const cleared = useCleared(game, levels);
  const next = cleared.indexOf(false) + 1;
  return (
    <li className={styles.index} aria-label={`Levels of ${name}`}>
      <header className={styles.heading}>
        {next > 0 && (
          <ButtonLink primary href={hrefOf(next)}>
            Play {next}
          </ButtonLink>
        )}
        <Cleared cleared={cleared} />
      </header>
      <ol>
        {levels.map((level, place) => (
          <li key={place} data-cleared={cleared[place]}>
            <Link href={hrefOf(place + 1)} prefetch={false} title={level.name}>
              {place + 1}
              {cleared[place] && <span aria-label="cleared">✓</span>}
            </Link>
          </li>
        ))}
      </ol>
    </li>
  );
}
