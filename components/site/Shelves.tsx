/** The sections of level select for levels that are not shipped: the player's and the host's. */

import type { ReactElement } from 'react';
import type { Cartridge } from '@/components/games';
import { fetchHostCourse, fetchShelf } from '@/lib/browser/api';
import { openMyLevel } from '@/lib/browser/open-level';
import { ROUTES } from '@/lib/browser/routes';
import { listMyLevels, removeMyLevel } from '@/lib/browser/saves/my-levels';
import { messageOf, useLoaded } from '@/lib/browser/use-loaded';
import type { Records } from '@/lib/engine/board';
import type { Catalogue } from '@/lib/engine/catalogue';
import { LevelCard } from './LevelCard';
import styles from './LevelSelect.module.css';

interface Props {
  readonly catalogue: Catalogue;
  readonly cartridge: Cartridge;
}

function BrokenCard(props: { file: string; fault: string; children?: ReactElement }): ReactElement {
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

export function MyLevels({ catalogue, cartridge }: Props): ReactElement | null {
  const game = catalogue.about.id;
  const { value: saved, retry: reload } = useLoaded(game, async () =>
    (await listMyLevels(game)).map((level) => {
      try {
        return { ...level, open: openMyLevel(cartridge.game, level) };
      } catch (error) {
        return { ...level, fault: messageOf(error) };
      }
    }),
  );
  if (!saved?.length) return null;

  const actions = (id: string, name: string): ReactElement => (
    <footer>
      <a href={ROUTES.editor(game, id)}>Edit</a>
      <button
        type="button"
        onClick={() =>
          confirm(`Delete "${name}" from this browser?`) && void removeMyLevel(id).then(reload)
        }
      >
        Delete
      </button>
    </footer>
  );
  return (
    <section className={styles.section}>
      <h2>My levels</h2>
      <ul className={styles.cards}>
        {saved.map(({ id, fileName, ...rest }) =>
          'open' in rest ? (
            <LevelCard
              key={id}
              {...{ catalogue, cartridge }}
              level={rest.open.listing}
              badge="Mine"
              href={ROUTES.mine(game, id)}
              load={async () => rest.open.course}
            >
              {actions(id, rest.open.listing.name)}
            </LevelCard>
          ) : (
            <BrokenCard key={id} file={fileName} fault={rest.fault}>
              {actions(id, fileName)}
            </BrokenCard>
          ),
        )}
      </ul>
    </section>
  );
}
