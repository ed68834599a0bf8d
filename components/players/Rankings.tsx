import Link from 'next/link';
import type { ReactElement } from 'react';
import { BoardsAreDown } from '@/components/boards/Board';
import board from '@/components/boards/Board.module.css';
import { RankingTable } from '@/components/boards/RankingTable';
import { accentOf } from '@/components/ui/accent';
import { ButtonLink } from '@/components/ui/Button';
import { Choices } from '@/components/ui/Choices';
import { Medal } from '@/components/ui/Medal';
import { Notice } from '@/components/ui/Notice';
import { AWARDS } from '@/lib/api/awards';
import { POINTS, type RankingPage } from '@/lib/api/players';
import { ROUTES } from '@/lib/api/routes';
import { counted } from '@/lib/engine/display';
import type { About } from '@/lib/engine/game';
import styles from './Players.module.css';

interface Props {
  readonly games: readonly About[];
  /** Without one, the ranking is the whole arcade's. */
  readonly game?: About;
  /** Null when the database does not answer. */
  readonly page: RankingPage | null;
  readonly isFirstPage: boolean;
}

function Ranking({ game, page, isFirstPage }: Props): ReactElement {
  if (!page) return <BoardsAreDown />;
  if (page.total === 0) {
    return (
      <Notice
        title="Nobody yet"
        actions={<ButtonLink href={ROUTES.account}>Claim a name</ButtonLink>}
      >
        Claim a name and earn a medal to be the first.
      </Notice>
    );
  }
  return (
    <>
      <RankingTable label={`Top players of ${game?.title ?? 'the arcade'}`} {...page} />
      <footer>
        <span>{counted(page.total, 'player')}</span>
        {!isFirstPage && <Link href={ROUTES.rankings(game?.id)}>Back to the top</Link>}
        {page.next && <Link href={ROUTES.rankings(game?.id, page.next)}>Next page</Link>}
      </footer>
    </>
  );
}

/** The overall ranking, and how its points are earned. */
export function Rankings(props: Props): ReactElement {
  const choices = [undefined, ...props.games].map((each) => ({
    name: each?.title ?? 'All games',
    href: ROUTES.rankings(each?.id),
    isChosen: each === props.game,
    style: each && accentOf(each),
  }));
  return (
    <div className={styles.narrow}>
      <header className={board.heading}>
        <div>
          <h1>Top players</h1>
          <p>
            Your best medal on each of the arcade’s own levels earns points. Only claimed names are
            ranked, and flagged runs earn nothing.
          </p>
          <ul className={styles.medals}>
            {AWARDS.toReversed().map((award) => (
              <li key={award}>
                <Medal metal={award} /> {counted(POINTS[award], 'point')}
              </li>
            ))}
          </ul>
        </div>
      </header>
      <section className={board.panel}>
        <div className={board.filters}>
          <Choices label="Game" choices={choices} />
        </div>
        <Ranking {...props} />
      </section>
    </div>
  );
}
