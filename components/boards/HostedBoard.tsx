import Form from 'next/form';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Choices } from '@/components/ui/Choices';
import { Notice } from '@/components/ui/Notice';
import type { BoardPage } from '@/lib/api/boards';
import type { Listing } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { counted } from '@/lib/engine/display';
import { LIMITS } from '@/lib/engine/limits';
import { addressOf, parametersOf, type BoardChoice } from './board-query';
import styles from './Board.module.css';
import { BoardTable, withLinks } from './BoardTable';

/** On a board of no more players than this, nobody has to look for their row. */
const FITS_A_SCREEN = 8;

interface Props {
  readonly game: string;
  readonly level: Listing;
  readonly canRace: boolean;
  readonly choice: BoardChoice;
  readonly page: BoardPage;
}

function Filters({ game, level, choice }: Props): ReactElement {
  const path = ROUTES.board(game, level.id);
  const { view, period, search } = choice;
  const to = (change: Partial<BoardChoice>): string => addressOf(path, choice, change);
  const kept = parametersOf({ ...choice, cursor: undefined, near: undefined, search: undefined });
  return (
    <div className={styles.filters}>
      {!choice.cup && (
        <>
          <Choices
            label="View"
            choices={[
              { name: 'Fair', href: to({ view: 'fair' }), isChosen: view === 'fair' },
              { name: 'All runs', href: to({ view: 'all' }), isChosen: view === 'all' },
            ]}
          />
          <Choices
            label="Period"
            choices={[
              { name: 'All time', href: to({ period: undefined }), isChosen: !period },
              { name: 'This week', href: to({ period: 'week' }), isChosen: period === 'week' },
            ]}
          />
        </>
      )}
      <Form action={path} role="search" prefetch={false} scroll={false}>
        {kept.map(([name, value]) => (
          <input key={name} type="hidden" {...{ name, value }} />
        ))}
        <input
          key={search}
          type="search"
          name="search"
          aria-label="Find a name"
          placeholder="Find a name"
          defaultValue={search}
          maxLength={LIMITS.nameLength}
        />
      </Form>
    </div>
  );
}

function Empty({ choice: { search, period }, page }: Props): ReactElement {
  if (search) {
    return (
      <Notice title="No such name">
        Nobody here has “<bdi>{search}</bdi>” in their name.
      </Notice>
    );
  }
  if (period) return <Notice title="No runs this week">Each week begins on Monday, in UTC.</Notice>;
  return (
    <Notice title={page.leftOut ? 'No fair runs yet' : 'No runs yet'}>
      The first to finish holds the record.
    </Notice>
  );
}

/** A link to the top of the same board, with some changes. */
function BoardLink(
  props: Props & { change: Partial<BoardChoice>; children: string },
): ReactElement {
  const { game, level, choice, change, children } = props;
  return (
    <Link href={addressOf(ROUTES.board(game, level.id), choice, change)} prefetch={false}>
      {children}
    </Link>
  );
}

function Summary(props: Props): ReactElement {
  const { entries, total, own, leftOut = 0 } = props.page;
  return (
    <p className={styles.summary}>
      <span>
        {counted(total, 'player')}.
        {leftOut > 0 && ` The fair view hides ${counted(leftOut, 'run')}.`}
        {entries.some(({ sealed }) => sealed) &&
          ' Some replays are sealed until their day or cup closes.'}
      </span>
      {own.length > 0 && total > FITS_A_SCREEN && (
        <BoardLink {...props} change={{ near: 'me' }}>
          Near me
        </BoardLink>
      )}
    </p>
  );
}

function Paging(props: Props): ReactElement | null {
  const { entries, total, next } = props.page;
  const { search } = props.choice;
  const isAway = Boolean(search) || (total > 0 && entries[0]?.rank !== 1);
  if (!isAway && !next) return null;
  return (
    <footer>
      {isAway && (
        <BoardLink {...props} change={{}}>
          Back to the top
        </BoardLink>
      )}
      {next && (
        <BoardLink {...props} change={{ cursor: next, search }}>
          Next page
        </BoardLink>
      )}
    </footer>
  );
}

/** The server's board of a level, with its filters. */
export function HostedBoard(props: Props): ReactElement {
  const { game, level, canRace, choice, page } = props;
  const isOnPage = (id: string): boolean => page.entries.some((entry) => entry.id === id);
  const elsewhere = choice.search ? [] : page.own.filter(({ id }) => !isOnPage(id));
  const rows = [...page.entries, ...elsewhere]
    .sort((a, b) => a.rank - b.rank)
    .map((entry) => withLinks(entry, game, canRace ? level.id : undefined));
  return (
    <>
      <Filters {...props} />
      <Summary {...props} />
      {rows.length > 0 ? (
        <BoardTable label="Everyone" level={level} rows={rows} />
      ) : (
        <Empty {...props} />
      )}
      <Paging {...props} />
    </>
  );
}
