/** The section of level select for the levels in the host's own folder. */

import type { ReactElement } from 'react';
import type { Cartridge } from '@/components/games';
import { fetchHostCourse, fetchShelf } from '@/lib/browser/api';
import { useLoaded } from '@/lib/browser/use-loaded';
import type { Records } from '@/lib/engine/board';
import type { Catalogue } from '@/lib/engine/catalogue';
import { LevelCard } from './LevelCard';
import styles from './LevelSelect.module.css';

interface Props {
  readonly catalogue: Catalogue;
  readonly cartridge: Cartridge;
}

export function BrokenCard(props: {
  file: string;
  fault: string;
  children?: ReactElement;
}): ReactElement {
  return (
    <li className={`${styles.card} ${styles.broken}`}>
      <h3>{props.file}</h3>
      <p>{props.fault}</p>
      {props.children}
    </li>
  );
}

export function HostLevels({
  catalogue,
  cartridge,
  records,
}: Props & { records?: Records }): ReactElement | null {
  const { id } = catalogue.about;
  const { value: shelf } = useLoaded(id, () => fetchShelf(id));
  if (!shelf || shelf.levels.length + shelf.broken.length === 0) return null;
  return (
    <section className={styles.section}>
      <h2>From this host</h2>
      <ul className={styles.cards}>
        {shelf.levels.map((level) => (
          <LevelCard
            key={level.id}
            {...{ catalogue, level, cartridge }}
            badge="Host"
            load={(game) => fetchHostCourse(game, level.id)}
            record={records?.[level.id]}
          />
        ))}
        {shelf.broken.map(({ file, line, message }) => (
          <BrokenCard key={file} file={file} fault={`Line ${line}: ${message}`} />
        ))}
      </ul>
    </section>
  );
}
