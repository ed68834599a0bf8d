/** The section of level select for the levels in the host's own folder. */

import type { ReactElement } from 'react';
import type { LoadedGame } from '@/components/games';
import type { Records } from '@/lib/api/boards';
import type { Catalogue } from '@/lib/api/catalogue';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { fetchHostLevels } from '@/lib/browser/network/api';
import { LevelCard } from './LevelCard';
import cardStyles from './LevelCard.module.css';
import styles from './LevelSelect.module.css';

interface Props {
  readonly catalogue: Catalogue;
  readonly loaded: LoadedGame;
}

export function BrokenCard(props: {
  file: string;
  fault: string;
  children?: ReactElement;
}): ReactElement {
  return (
    <li className={`${cardStyles.card} ${cardStyles.broken}`}>
      <h3>{props.file}</h3>
      <p>{props.fault}</p>
      {props.children}
    </li>
  );
}

export function HostLevels({
  catalogue,
  loaded,
  records,
}: Props & { records?: Records }): ReactElement | null {
  const { id } = catalogue.about;
  const { value: hosted } = useLoaded(id, () => fetchHostLevels(id));
  if (!hosted || hosted.levels.length + hosted.broken.length === 0) return null;
  return (
    <section className={styles.section}>
      <h2>From this host</h2>
      <ul className={styles.cards}>
        {hosted.levels.map((level) => (
          <LevelCard
            key={level.id}
            {...{ catalogue, level, loaded }}
            badge="Host"
            record={records?.[level.id]}
          />
        ))}
        {hosted.broken.map(({ file, line, message }) => (
          <BrokenCard key={file} file={file} fault={`Line ${line}: ${message}`} />
        ))}
      </ul>
    </section>
  );
}
