'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import { TodayStrip } from '@/components/cups/TodayStrip';
import type { Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { fetchActivity } from '@/lib/browser/network/api';
import { account } from '@/lib/browser/saves/account';
import { newsSeen } from '@/lib/browser/saves/news';
import { useSlot } from '@/lib/browser/saves/slot';
import { ActivityPanels, BeatenNews } from './Activity';
import { Cabinets } from './Cabinets';
import styles from './Hall.module.css';

export function Hall({ catalogues }: { catalogues: readonly Catalogue[] }): ReactElement {
  const player = useSlot(account)?.id;
  const seen = newsSeen(player);
  const since = useSlot(seen);
  // Without a network the hall is only its cabinets.
  const activity = useLoaded(player ?? '', () => fetchActivity(seen.read())).value;
  const beatenBy = activity?.beatenBy.filter(({ createdAt }) => createdAt > since) ?? [];
  const [newest, ...older] = beatenBy;
  return (
    <>
      <TodayStrip catalogues={catalogues} />
      <div className={styles.welcome}>
        <h1>Pick a cabinet</h1>
        {newest ? (
          <BeatenNews
            runs={[newest, ...older]}
            onDismiss={() => seen.update(() => newest.createdAt)}
          />
        ) : (
          <p>
            No coins and no sign-up. Play alone, or{' '}
            <Link href={ROUTES.newRace()} prefetch={false}>
              race your friends live
            </Link>
            .
          </p>
        )}
      </div>
      <Cabinets catalogues={catalogues} />
      {activity && <ActivityPanels {...activity} beatenBy={beatenBy} />}
    </>
  );
}
