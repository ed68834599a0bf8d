'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import board from '@/components/boards/Board.module.css';
import { PlayerName } from '@/components/boards/PlayerName';
import { ReportButton } from '@/components/moderation/ReportButton';
import { ButtonLink } from '@/components/ui/Button';
import { ShareLink } from '@/components/ui/ShareLink';
import { useOrigin } from '@/components/ui/use-origin';
import { MASK } from '@/lib/api/boards';
import type { Catalogue } from '@/lib/api/catalogue';
import type { Cup } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';
import { csvAddress, fetchCup } from '@/lib/browser/network/cups';
import { nextUnfinished } from '@/lib/browser/session/next-in-cup';
import { counted } from '@/lib/engine/display';
import styles from './Cups.module.css';
import { CupInvitation, invitationPath } from './Invitation';
import { Join } from './Join';
import { Levels } from './Levels';
import { Cancel, Extend, NewCode, Remove, type Managed } from './Manage';
import { Pages, Podium, PointsRules, Standings } from './Standings';
import { Countdown, CupTime } from './times';
import { useLive } from './use-live';

const REFRESH_MS = 10_000;

export const isUnderWay = ({ state }: Cup): boolean => state === 'upcoming' || state === 'open';

/** How long until a cup opens or closes. */
export function TimeLeft({ cup, onChanged }: Managed): ReactElement | null {
  if (!isUnderWay(cup)) return null;
  const isOpen = cup.state === 'open';
  const left = (
    <Countdown until={isOpen ? cup.closesAt : cup.opensAt} now={cup.now} onEnd={onChanged} />
  );
  return <span>{isOpen ? <>{left} left</> : <>Opens in {left}</>}</span>;
}

function Invite(props: Managed): ReactElement {
  const { cup } = props;
  return (
    <section className={`${board.panel} ${styles.invite}`}>
      <h2>Invite players</h2>
      <CupInvitation cup={cup} />
      <ShareLink href={useOrigin() + invitationPath(cup)} />
      {cup.canManage && (
        <p className={styles.facts}>
          <Extend {...props} />
          {cup.private && <NewCode {...props} />}
          <Cancel {...props} />
        </p>
      )}
    </section>
  );
}

function Waiting(props: Managed): ReactElement | null {
  const { waiting, canManage, organiser } = props.cup;
  if (waiting.length === 0) return null;
  return (
    <section className={board.panel}>
      <h2>Joined, with no result yet</h2>
      <ul className={styles.names}>
        {waiting.map(({ id, name, flagged }) => (
          <li key={id}>
            <PlayerName name={name} player={name} />
            {canManage && flagged && (
              <Link href={ROUTES.replay(flagged)} prefetch={false}>
                Flagged run
              </Link>
            )}
            {canManage && name !== organiser && (
              <Remove {...props} id={id} name={name} places={[]} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export interface CupProps {
  readonly first: Cup;
  /** The join code that the address gave, by which an invited visitor sees a private cup. */
  readonly code: string;
  readonly cursor: string;
  readonly catalogues: readonly Catalogue[];
}

export function CupPage({ first, code, cursor, catalogues }: CupProps): ReactElement {
  const {
    value: cup,
    problem,
    reload,
  } = useLive(first, () => fetchCup(first.id, code, cursor), REFRESH_MS);
  const { id, name, state, organiser, membership, canManage } = cup;
  const managed = { cup, onChanged: reload };
  const isEntering = membership === 'member' && state === 'open';
  const next = isEntering ? nextUnfinished(cup) : undefined;
  const isInside = membership === 'member' || canManage;
  return (
    <>
      <header className={board.heading}>
        <div>
          <Link href={ROUTES.cups} prefetch={false}>
            Cups
          </Link>
          <h1 className={styles.name}>
            <bdi>{name}</bdi>
          </h1>
          <p className={styles.facts}>
            <TimeLeft {...managed} />
            <span>
              <CupTime {...cup} />
            </span>
            <span>{counted(cup.members, 'member')}</span>
            {organiser && (
              <span>
                {cup.private ? 'Private, run' : 'Run'} by{' '}
                <PlayerName name={organiser} player={organiser} />
              </span>
            )}
          </p>
        </div>
        <nav aria-label="Cup">
          {next && (
            <ButtonLink primary href={next}>
              {cup.own ? 'Play on' : 'Play'}
            </ButtonLink>
          )}
          {canManage && <ButtonLink href={ROUTES.projector(id)}>Projector</ButtonLink>}
        </nav>
      </header>
      {problem && (
        <p role="status" className={styles.stale}>
          {problem}. These standings may be out of date.
        </p>
      )}
      {isUnderWay(cup) && <Join cup={cup} onJoined={reload} />}
      {state === 'closed' && !cursor && <Podium {...cup} />}
      <Levels {...{ cup, catalogues, isEntering }} />
      <div className={styles.columns}>
        <div>
          <Standings
            {...{ cup, catalogues }}
            manage={canManage ? (row) => <Remove {...managed} {...row} /> : undefined}
          >
            <Pages path={ROUTES.invitation(id, code)} next={cup.next} cursor={cursor} />
            {(isInside || !cup.private) && (
              <a href={csvAddress(id)} download>
                Download CSV
              </a>
            )}
          </Standings>
          {isUnderWay(cup) && <Waiting {...managed} />}
        </div>
        <aside>
          {isInside && isUnderWay(cup) && <Invite {...managed} />}
          <PointsRules />
          {!canManage && name !== MASK && (
            <p>
              <ReportButton subjects={[{ kind: 'name', id: name }]} />
            </p>
          )}
        </aside>
      </div>
    </>
  );
}
