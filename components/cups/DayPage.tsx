'use client';

import Link from 'next/link';
import { useRef, useState, type ReactElement } from 'react';
import board from '@/components/boards/Board.module.css';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { copyField } from '@/components/ui/ShareLink';
import { useOrigin } from '@/components/ui/use-origin';
import type { Catalogue } from '@/lib/api/catalogue';
import type { Day, Standing } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';
import { fetchDay } from '@/lib/browser/network/cups';
import { site } from '@/lib/browser/saves/site';
import { useSlot } from '@/lib/browser/saves/slot';
import { nextUnfinished } from '@/lib/browser/session/next-in-cup';
import { DIFFICULTIES } from '@/lib/engine/generator';
import styles from './Cups.module.css';
import { Levels } from './Levels';
import { shareText } from './share-text';
import { Pages, Podium, PointsRules, Standings } from './Standings';
import { Countdown, dayName } from './times';
import { useLive, type Live } from './use-live';

const REFRESH_MS = 10_000;

export function Difficulty({ difficulty }: Pick<Day, 'difficulty'>): ReactElement {
  const { hardest } = DIFFICULTIES;
  return (
    <span
      role="img"
      aria-label={`Difficulty ${difficulty} of ${hardest}`}
      className={styles.difficulty}
    >
      {Array.from({ length: hardest }, (_, step) => (
        <i key={step} data-on={step < difficulty || undefined} />
      ))}
    </span>
  );
}

function OwnResult({ day, own }: { day: Day; own: Standing }): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState('');
  const text = shareText(day, own, { name: useSlot(site).name, origin: useOrigin() });
  return (
    <section className={`${board.panel} ${styles.share}`}>
      <h2>Your result</h2>
      <textarea ref={field} aria-label="Your result, to share" readOnly rows={4} value={text} />
      <Button
        aria-live="polite"
        onClick={() => void copyField(field.current).then((done) => done && setCopied(text))}
      >
        {copied === text ? 'Copied' : 'Copy for a chat'}
      </Button>
    </section>
  );
}

function Heading({ value: day, reload }: Live<Day>): ReactElement {
  const { date, state, closesAt, now, streak, previous, following } = day;
  const isOpen = state === 'open';
  const next = isOpen ? nextUnfinished(day) : undefined;
  return (
    <header className={board.heading}>
      <div>
        <h1>{isOpen ? 'Today’s five' : 'A past day'}</h1>
        <p className={styles.facts}>
          <span>{dayName(date)}</span>
          <span>
            Difficulty <Difficulty {...day} />
          </span>
          {isOpen && (
            <span>
              <Countdown until={closesAt} now={now} onEnd={reload} /> left
            </span>
          )}
          {isOpen && streak > 0 && <b className={styles.streak}>{streak}-day streak</b>}
        </p>
        {!isOpen && <p>Its standings are final. You can still play its levels, as practice.</p>}
        <p className={styles.facts}>
          {previous && (
            <Link href={ROUTES.daily(previous)} prefetch={false}>
              ← Day before
            </Link>
          )}
          {following && (
            <Link href={ROUTES.daily(following)} prefetch={false}>
              Day after →
            </Link>
          )}
        </p>
      </div>
      {next && (
        <ButtonLink primary href={next}>
          {day.own ? 'Play on' : 'Play'}
        </ButtonLink>
      )}
      {!isOpen && (
        <ButtonLink primary href={ROUTES.daily()}>
          Today’s five
        </ButtonLink>
      )}
    </header>
  );
}

interface Props {
  /** Null while its levels are being made. */
  readonly first: Day | null;
  /** Empty for today, whichever day that is. */
  readonly date: string;
  readonly cursor: string;
  readonly catalogues: readonly Catalogue[];
}

export function DayPage({ first, date, cursor, catalogues }: Props): ReactElement {
  const live = useLive<Day | null>(first, () => fetchDay(date, cursor), first ? REFRESH_MS : 3000);
  const { value: day, problem } = live;
  if (!day) {
    return (
      <Notice title="Almost ready" actions={<ButtonLink href={ROUTES.hall}>Hall</ButtonLink>}>
        {problem ?? 'The day’s levels are being made'}. This page updates by itself.
      </Notice>
    );
  }
  return (
    <>
      <Heading {...live} value={day} />
      {problem && (
        <p role="status" className={styles.stale}>
          {problem}. These standings may be out of date.
        </p>
      )}
      {day.state === 'closed' && !cursor && <Podium {...day} />}
      <Levels cup={day} catalogues={catalogues} isEntering={day.state === 'open'} />
      <div className={styles.columns}>
        <Standings cup={day} catalogues={catalogues}>
          <Pages path={`${ROUTES.daily(day.date)}?`} next={day.next} cursor={cursor} />
        </Standings>
        <aside>
          {day.own && <OwnResult day={day} own={day.own} />}
          <PointsRules />
        </aside>
      </div>
    </>
  );
}
