'use client';

import type { ReactElement } from 'react';
import { loadCartridge } from '@/components/games';
import { Picture } from '@/components/stage/Picture';
import { fetchCourse, fetchRecords } from '@/lib/browser/api';
import { ROUTES } from '@/lib/browser/routes';
import { useBacklog } from '@/lib/browser/use-backlog';
import { useLoaded } from '@/lib/browser/use-loaded';
import { CAMPAIGN_ID, type Catalogue } from '@/lib/engine/catalogue';
import { ButtonLink } from './Button';
import { Controls } from './Controls';
import { LevelCard } from './LevelCard';
import styles from './LevelSelect.module.css';
import { MyLevels } from './MyLevels';
import { HostLevels } from './Shelves';
import { useNextLevel } from './use-next-level';

export function LevelSelect({ catalogue }: { catalogue: Catalogue }): ReactElement {
  const { about, levels } = catalogue;
  const cartridge = useLoaded(about.id, () => loadCartridge(about.id)).value;
  const records = useLoaded(about.id, () => fetchRecords(about.id));
  const next = useNextLevel(catalogue);
  useBacklog(catalogue);

  return (
    <>
      <header className={styles.hero}>
        <div className={styles.title}>{cartridge && <Picture art={cartridge.view.title} />}</div>
        <div className={styles.pitch}>
          <h1>{about.title}</h1>
          <p>{about.tagline}</p>
          <div>
            {next && next.id !== CAMPAIGN_ID && (
              <ButtonLink primary href={ROUTES.play(about.id, next.id)}>
                Play {next.id.slice(0, 2)}
              </ButtonLink>
            )}
            <ButtonLink
              primary={next?.id === CAMPAIGN_ID}
              href={ROUTES.play(about.id, CAMPAIGN_ID)}
            >
              Campaign
            </ButtonLink>
            {about.hasEditor && <ButtonLink href={ROUTES.editor(about.id)}>Editor</ButtonLink>}
            <a href="#how-to-play">How to play</a>
          </div>
        </div>
      </header>

      <section className={styles.section}>
        <h2>Levels</h2>
        {records.error && <p role="status">Records are not to be had just now. {records.error}.</p>}
        <ul className={styles.cards}>
          {levels.map((level) => (
            <LevelCard
              key={level.id}
              {...{ catalogue, level, cartridge }}
              badge={level.id === CAMPAIGN_ID ? 'Campaign' : level.id.slice(0, 2)}
              load={(game) => fetchCourse(game, level)}
              record={records.value?.[level.id]}
            />
          ))}
        </ul>
      </section>

      {cartridge && <MyLevels {...{ catalogue, cartridge }} />}
      {cartridge && <HostLevels {...{ catalogue, cartridge }} records={records.value} />}

      <section id="how-to-play" className={styles.section}>
        <h2>How to play</h2>
        <div className={styles.howTo}>
          <ul>
            {about.howToPlay.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <Controls game={about} />
        </div>
      </section>
    </>
  );
}
