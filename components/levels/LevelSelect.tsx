'use client';

import type { ReactElement } from 'react';
import { loadGameWithView } from '@/components/games';
import { Picture } from '@/components/stage/Picture';
import { ButtonLink } from '@/components/ui/Button';
import { Controls } from '@/components/ui/Controls';
import { CAMPAIGN_GROUP, CAMPAIGN_ID, isCampaignId, type Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { fetchRecords } from '@/lib/browser/network/api';
import { useUnsentBests } from '@/lib/browser/saves/use-unsent-bests';
import { HostLevels } from './HostLevels';
import styles from './LevelSelect.module.css';
import { MyLevels } from './MyLevels';
import { useNextLevel } from './use-next-level';
import { LevelGroup } from './LevelGroup';

const CAMPAIGNS = { name: CAMPAIGN_GROUP, about: 'One long run, saved as you go.' };

export function LevelSelect({ catalogue }: { catalogue: Catalogue }): ReactElement {
  const { about } = catalogue;
  const loaded = useLoaded(about.id, () => loadGameWithView(about.id)).value;
  const records = useLoaded(about.id, () => fetchRecords(about.id));
  const next = useNextLevel(catalogue);
  const campaign = next && isCampaignId(next.id) ? next.id : undefined;
  const { featured } = about;
  const groups = [...(featured ? [featured] : []), ...about.groups, CAMPAIGNS];
  useUnsentBests(catalogue);

  return (
    <>
      <header className={styles.hero}>
        <div className={styles.title}>{loaded && <Picture art={loaded.view.title} />}</div>
        <div className={styles.pitch}>
          <h1>{about.title}</h1>
          <p>{about.tagline}</p>
          <div>
            {featured && (
              <ButtonLink primary href={ROUTES.play(about.id, featured.id)}>
                {featured.name}
              </ButtonLink>
            )}
            {next && !campaign && (
              <ButtonLink primary={!featured} href={ROUTES.play(about.id, next.id)}>
                Play {next.id.slice(0, 2)}
              </ButtonLink>
            )}
            {!featured && (
              <ButtonLink
                primary={!!campaign}
                href={ROUTES.play(about.id, campaign ?? CAMPAIGN_ID)}
              >
                Campaign
              </ButtonLink>
            )}
            <ButtonLink href={ROUTES.editor(about.id)}>Editor</ButtonLink>
            <a href="#how-to-play">How to play</a>
          </div>
        </div>
      </header>

      {records.error && <p role="status">The records did not load. {records.error}.</p>}
      {groups.map((group) => (
        <LevelGroup key={group.name} {...{ catalogue, loaded, group }} records={records.value} />
      ))}

      {loaded && <MyLevels {...{ catalogue, loaded }} />}
      {loaded && <HostLevels {...{ catalogue, loaded }} records={records.value} />}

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
