import type { ReactElement } from 'react';
import { LocalDay } from '@/components/boards/LocalDay';
import { FLAG_MEANINGS, FlagTag } from '@/components/boards/PlayerName';
import type { Case } from '@/lib/api/moderation';
import { ROUTES } from '@/lib/api/routes';
import { counted } from '@/lib/engine/display';
import { ActionButton } from './ActionButton';
import styles from './Admin.module.css';
import { PersonRow } from './PersonRow';

const isMasked = ({ mask }: Case): boolean => mask === 'waiting' || mask === 'masked';

/** What each ruling is called for a case, where it would change anything. */
function rulingsOf(
  subject: Case,
  isQueued: boolean,
): Record<'allow' | 'hide' | 'dismiss', string | false> {
  const { kind, hidden, run, people } = subject;
  const isFlagged = kind === 'run' && Boolean(run?.flag);
  const kept = isFlagged ? 'Keep flag' : isMasked(subject) ? 'Keep masked' : 'Dismiss';
  return {
    allow: hidden ? 'Show again' : isFlagged ? 'Clear flag' : isMasked(subject) && 'Unmask',
    hide:
      kind === 'name'
        ? !isMasked(subject) && (people.length > 1 ? 'Mask for all' : 'Mask name')
        : !hidden && `Hide ${kind}`,
    dismiss: isQueued && kept,
  };
}

/** It opens in another tab, so that the queue keeps its place. */
const ReplayLink = ({ id, children }: { id: string; children: string }): ReactElement => (
  <a href={ROUTES.replay(id)} target="_blank">
    {children}
  </a>
);

function Replay({ kind, run, copyOf }: Case): ReactElement | null {
  if (!run) return null;
  const what = { run: 'Watch the run', name: 'Watch their latest run', level: 'Watch the level' };
  return (
    <p>
      <ReplayLink id={run.id}>{what[kind]}</ReplayLink>, sent <LocalDay time={run.createdAt} />.{' '}
      {kind === 'run' && run.flag === 'solver' && `${FLAG_MEANINGS.solver}.`}
      {kind === 'run' && run.flag === 'copy' && (
        <>
          It repeats{' '}
          {copyOf ? <ReplayLink id={copyOf}>an earlier run</ReplayLink> : 'a stored solution'}.
        </>
      )}
    </p>
  );
}

export function CaseCard({
  subject,
  isQueued,
}: {
  subject: Case;
  isQueued: boolean;
}): ReactElement {
  const { kind, id, text, hidden, run, people, reports } = subject;
  const rulings = rulingsOf(subject, isQueued);
  return (
    <li className={styles.case}>
      <header>
        <h2>
          <small>{kind}</small>{' '}
          <bdi>{text ?? `${run?.levelName ?? run?.level}, ${run?.result}`}</bdi>
        </h2>
        {kind === 'run' && <FlagTag flag={run?.flag} />}
        {isMasked(subject) && <small className={styles.tag}>masked</small>}
        {hidden && (
          <small className={styles.tag} data-bad>
            hidden
          </small>
        )}
        {reports.count > 0 && (
          <small className={styles.tag}>{counted(reports.count, 'report')}</small>
        )}
      </header>
      {reports.reasons.map((reason, place) => (
        <blockquote key={place}>
          <bdi>{reason}</bdi>
        </blockquote>
      ))}
      <Replay {...subject} />
      <div className={styles.actions} data-main>
        {(['allow', 'hide', 'dismiss'] as const).map(
          (action) =>
            rulings[action] && (
              <ActionButton
                key={action}
                label={rulings[action]}
                action={() => ({ action, kind, id })}
              />
            ),
        )}
      </div>
      <ul>
        {people.map((person, place) => (
          <PersonRow key={place} {...person} />
        ))}
      </ul>
    </li>
  );
}
