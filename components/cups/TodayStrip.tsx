import Link from 'next/link';
import type { ReactElement } from 'react';
import type { Catalogue } from '@/lib/api/catalogue';
import type { Day } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';
import { fetchDay } from '@/lib/browser/network/cups';
import { codeOf } from '@/lib/browser/network/request';
import shared from './Cups.module.css';
import styles from './TodayStrip.module.css';
import { Levels } from './Levels';
import { Countdown } from './times';
import { useLive } from './use-live';

const REFRESH_MS = 15_000;

type Today = Day | 'loading' | 'making' | 'none';

/** Without a daily, or without a network, the hall is only its cabinets. */
const loadToday = (): Promise<Today> =>
  fetchDay().catch((error: unknown) => (codeOf(error) === 'busy' ? 'making' : 'none'));

/** Today's five levels and the time left, at the head of the hall. It holds its room while it loads. */
export function TodayStrip({
  catalogues,
}: {
  catalogues: readonly Catalogue[];
}): ReactElement | null {
  const { value: day, reload } = useLive<Today>('loading', loadToday, REFRESH_MS);
  if (day === 'none') return null;
  const isMade = typeof day === 'object';
  return (
    <section className={styles.today} aria-label="Today’s five">
      <header>
        <h2>
          <Link href={ROUTES.daily()} prefetch={false}>
            Today’s five
          </Link>
        </h2>
        {isMade && (
          <span>
            <Countdown until={day.closesAt} now={day.now} onEnd={reload} /> left
          </span>
        )}
        {isMade && day.streak > 0 && <b className={shared.streak}>{day.streak}-day streak</b>}
        {isMade && (
          <Link href={ROUTES.daily()} prefetch={false}>
            {day.own ? `You are #${day.own.rank} of ${day.total}` : 'Standings'}
          </Link>
        )}
      </header>
      {isMade ? (
        <Levels cup={day} catalogues={catalogues} isEntering compact />
      ) : (
        <p>{day === 'making' && 'Five new levels will be ready in a moment.'}</p>
      )}
    </section>
  );
}
