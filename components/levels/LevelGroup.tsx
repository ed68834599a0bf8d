import type { ReactElement } from 'react';
import type { LoadedGame } from '@/components/games';
import type { Records } from '@/lib/api/boards';
import { isCampaignId, type Catalogue } from '@/lib/api/catalogue';
import type { Group } from '@/lib/engine/game';
import { Cleared, useCleared } from './Cleared';
import { LevelCard } from './LevelCard';
import styles from './LevelSelect.module.css';

interface Props {
  readonly catalogue: Catalogue;
  readonly loaded: LoadedGame | undefined;
  readonly group: Pick<Group, 'name' | 'about'>;
  readonly records: Records | undefined;
}

/** One world or chapter of the shipped levels. */
export function LevelGroup({ catalogue, loaded, group, records }: Props): ReactElement {
  const { featured } = catalogue.about;
  const levels = catalogue.levels.filter(
    (level) => (level.id === featured?.id ? featured.name : level.group) === group.name,
  );
  const cleared = useCleared(catalogue.about.id, levels);
  return (
    <section className={styles.section} aria-label={group.name}>
      <header className={styles.heading}>
        <h2>{group.name}</h2>
        {levels.length > 1 && <Cleared cleared={cleared} />}
        <p>{group.about}</p>
      </header>
      <ul className={styles.cards}>
        {levels.map((level) => (
          <LevelCard
            key={level.id}
            {...{ catalogue, level, loaded }}
            badge={isCampaignId(level.id) ? 'Campaign' : level.id.slice(0, 2)}
            record={records?.[level.id]}
          />
        ))}
      </ul>
    </section>
  );
}
