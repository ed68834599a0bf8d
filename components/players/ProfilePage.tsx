import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import board from '@/components/boards/Board.module.css';
import { LocalDay } from '@/components/boards/LocalDay';
import { FlagTag } from '@/components/boards/PlayerName';
import { rowOf, RunTable } from '@/components/boards/RunTable';
import { ReportButton } from '@/components/moderation/ReportButton';
import { accentOf } from '@/components/ui/accent';
import { ButtonLink } from '@/components/ui/Button';
import { Medal } from '@/components/ui/Medal';
import { Trophy } from '@/components/ui/Trophy';
import { AWARDS } from '@/lib/api/awards';
import { MASK, type TitledRun } from '@/lib/api/boards';
import type { Catalogue } from '@/lib/api/catalogue';
import { dateOfDay } from '@/lib/api/level-source';
import type { Achievements, Profile } from '@/lib/api/players';
import { ROUTES } from '@/lib/api/routes';
import { counted } from '@/lib/engine/display';
import styles from './Players.module.css';

function Medals({ medals }: Achievements): ReactElement {
  return (
    <ul className={styles.medals}>
      {AWARDS.map((award) => (
        <li key={award} data-none={medals[award] === 0 || undefined}>
          <Medal metal={award} /> {medals[award]}
        </li>
      ))}
    </ul>
  );
}

function GameCard({ about, levels, won }: Catalogue & { won: Achievements }): ReactElement {
  const held = AWARDS.reduce((sum, award) => sum + won.medals[award], 0);
  return (
    <li className={styles.game} style={accentOf(about)}>
      <h2>
        <Link href={ROUTES.rankings(about.id)} prefetch={false}>
          {about.title}
        </Link>
      </h2>
      <p>
        {won.rank === null ? (
          'No medals yet'
        ) : (
          <>
            <b>#{won.rank}</b> with {counted(won.points, 'point')}
          </>
        )}
      </p>
      <Medals {...won} />
      <progress
        aria-label={`Medals on ${held} of ${levels.length} levels`}
        value={held}
        max={levels.length}
      />
    </li>
  );
}

function Trophies({ trophies }: Profile): ReactElement | null {
  if (trophies.length === 0) return null;
  return (
    <ul className={styles.trophies} aria-label="Trophies">
      {trophies.map(({ rank, players, cup: { id, name } }, place) => (
        <li key={place}>
          <Trophy rank={rank} />
          <b>
            #{rank} of {players} in {id && dateOfDay(id) ? 'the daily' : 'a cup'}
          </b>
          {id ? (
            <Link href={ROUTES.cup(id)} prefetch={false}>
              <bdi>{name}</bdi>
            </Link>
          ) : (
            name
          )}
        </li>
      ))}
    </ul>
  );
}

function Panel({
  title,
  empty,
  children,
}: {
  title: string;
  empty: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className={board.panel}>
      <h2>{title}</h2>
      {children || <p className={styles.empty}>{empty}</p>}
    </section>
  );
}

interface Props {
  readonly profile: Profile;
  readonly catalogues: readonly Catalogue[];
}

export function ProfilePage({ profile, catalogues }: Props): ReactElement {
  const { name, mine, points, rank, games, records, levels, recent } = profile;
  const titleOf = (game: string): string | undefined =>
    catalogues.find(({ about }) => about.id === game)?.about.title;
  const when = (run: TitledRun): ReactElement => (
    <>
      <LocalDay time={run.createdAt} /> <FlagTag flag={run.flag} />
    </>
  );
  return (
    <>
      <header className={board.heading}>
        <div>
          <h1 className={styles.name}>
            <bdi>{name}</bdi>
          </h1>
          <p>
            {rank !== null && (
              <>
                <Link href={ROUTES.rankings()} prefetch={false}>
                  <b>#{rank}</b> in the arcade
                </Link>{' '}
                with {counted(points, 'point')} ·{' '}
              </>
            )}
            Joined <LocalDay time={profile.createdAt} />
          </p>
          <Medals {...profile} />
        </div>
        {mine && <ButtonLink href={ROUTES.account}>Your account</ButtonLink>}
        {!mine && name !== MASK && <ReportButton subjects={[{ kind: 'name', id: name }]} />}
      </header>
      <Trophies {...profile} />
      <ul className={styles.games}>
        {catalogues.map((each) => {
          const won = games[each.about.id];
          return won && <GameCard key={each.about.id} {...each} won={won} />;
        })}
      </ul>
      <div className={board.columns}>
        <div className={styles.stack}>
          <Panel
            title={records.length > 0 ? counted(records.length, 'record') : 'Records'}
            empty="None at the moment."
          >
            {records.length > 0 && (
              <RunTable
                label="Records"
                heads={['Game', 'Record']}
                rows={records.map((run) => rowOf(run, titleOf(run.game)))}
              />
            )}
          </Panel>
          <Panel title="Levels made" empty="None published yet.">
            {levels.length > 0 && (
              <table className={board.table} aria-label="Levels made">
                <tbody>
                  {levels.map(({ id, game, name: title, plays }) => (
                    <tr key={id}>
                      <td>
                        <Link href={ROUTES.play(game, id)} prefetch={false}>
                          {title}
                        </Link>
                      </td>
                      <td>{titleOf(game)}</td>
                      <td className={board.figure}>{counted(plays, 'play')}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
          </Panel>
        </div>
        <Panel title="Recent runs" empty="None yet.">
          {recent.length > 0 && (
            <RunTable
              label="Recent runs"
              heads={['When', 'Result']}
              rows={recent.map((run) => rowOf(run, when(run)))}
            />
          )}
        </Panel>
      </div>
    </>
  );
}
