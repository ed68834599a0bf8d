/** The offers of work that was made on this device before signing in. */

import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { LocalDay } from '@/components/boards/LocalDay';
import { Button } from '@/components/ui/Button';
import type { Takeover } from '@/lib/api/players';
import { findGuestWork, takeOverGuestWork } from '@/lib/browser/account/takeover';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { counted } from '@/lib/engine/display';
import forms from '@/components/forms/forms.module.css';
import styles from './Account.module.css';
import { Buttons, Card, Problem } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';

const isEmpty = ({ totals }: Takeover): boolean => totals.runs + totals.levels === 0;

function describe({ runs, levels }: Takeover['totals']): string {
  const parts = [runs > 0 && counted(runs, 'run'), levels > 0 && counted(levels, 'level')];
  return parts.filter(Boolean).join(' and ');
}

interface OfferProps {
  readonly work: Takeover;
  readonly onTaken: () => void;
  readonly onDecline?: () => void;
}

function Offer({ work, onTaken, onDecline }: OfferProps): ReactElement {
  const taking = useRequest(() => takeOverGuestWork().then(onTaken));
  const { runs, levels, totals } = work;
  const unlisted = totals.runs + totals.levels - runs.length - levels.length;
  return (
    <>
      <p>A guest with your name made {describe(totals)} on this device. Was that you?</p>
      <ul className={styles.work} tabIndex={0} aria-label="The guest’s runs and levels">
        {levels.map(({ id, name, createdAt }) => (
          <li key={id}>
            <bdi>{name}</bdi> <b>Level</b>{' '}
            <span>
              <LocalDay time={createdAt} />
            </span>
          </li>
        ))}
        {runs.map(({ id, level, levelName, result, createdAt }) => (
          <li key={id}>
            <bdi>{levelName ?? level}</bdi> <b>{result}</b>{' '}
            <span>
              <LocalDay time={createdAt} />
            </span>
          </li>
        ))}
        {unlisted > 0 && <li>And {unlisted} more</li>}
      </ul>
      <Problem lead="Nothing was added." text={taking.problem} />
      <Buttons>
        <Button primary onClick={() => taking.submit()}>
          {taking.isWorking
            ? 'Adding…'
            : `Yes, make ${totals.runs + totals.levels === 1 ? 'it' : 'them'} mine`}
        </Button>
        {onDecline && <Button onClick={onDecline}>Not now</Button>}
      </Buttons>
    </>
  );
}

/** The last step of signing in. With nothing to offer, it is done at once. */
export function TakeoverStep({ onDone }: { onDone: () => void }): ReactElement {
  const { value: work, error, retry } = useLoaded('takeover', findGuestWork);
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    if (work && isEmpty(work)) finish();
  }, [work]);

  return (
    <div className={forms.stack}>
      <h2>You are signed in</h2>
      {work && !isEmpty(work) ? (
        <Offer work={work} onTaken={onDone} onDecline={onDone} />
      ) : (
        <>
          {!error && <p role="status">Looking for your earlier runs…</p>}
          <Problem lead="Your earlier runs could not be listed." text={error} />
          <Buttons>
            {error && <Button onClick={retry}>Try again</Button>}
            <Button onClick={onDone}>Not now</Button>
          </Buttons>
        </>
      )}
    </div>
  );
}

/** The same offer, for as long as it stands. */
export function TakeoverCard({ name }: { name: string }): ReactElement | null {
  const { value: work, retry } = useLoaded(name, findGuestWork);
  if (!work || isEmpty(work)) return null;
  return (
    <Card title="Earlier runs">
      <Offer work={work} onTaken={retry} />
    </Card>
  );
}
