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
import { BoardTable } from './BoardTable';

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

function Footer({ game, level, choice, page }: Props): ReactElement {
  const { entries, total, next, own, leftOut = 0 } = page;
  const { search } = choice;
  const link = (text: string, change: Partial<BoardChoice>): ReactElement => (
    <Link href={addressOf(ROUTES.board(game, level.id), choice, change)} prefetch={false}>
      {text}
    </Link>
  );
  const isOwnOffPage = own.length > 0 && !entries.some(({ mine }) => mine);
  return (
    <footer>
      <span>{counted(total, 'player')}</span>
      {(search || (total > 0 && entries[0]?.rank !== 1)) && link('Back to the top', {})}
      {isOwnOffPage && link('Near me', { near: 'me' })}
      {next && link('Next page', { cursor: next, search })}
      {leftOut > 0 && (
        <span>
          This view hides {counted(leftOut, 'run')}, such as copies.{' '}
          {link('Show all', { view: 'all' })}
        </span>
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
    .map((entry) => ({
      ...entry,
      watch: ROUTES.replay(entry.id),
      race: canRace ? ROUTES.race(game, level.id, entry.id) : undefined,
    }));
  return (
    <>
      <Filters {...props} />
      {rows.length > 0 ? (
        <BoardTable label="Everyone" level={level} rows={rows} />
      ) : (
        <Empty {...props} />
      )}
      <Footer {...props} />
    </>
  );
}
