import { useState, type ReactElement } from 'react';
import cards from '@/components/levels/LevelSelect.module.css';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { Catalogue } from '@/lib/api/catalogue';
import type { CommunityPage, PublishedLevel } from '@/lib/api/community';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { browseLevels, type Query } from '@/lib/browser/network/community';
import { counted } from '@/lib/engine/display';
import { messageOf } from '@/lib/engine/refusal';
import styles from './Community.module.css';
import { Invitation } from './Invitation';
import { PublishedCard } from './PublishedCard';

/** One row of cards on a desktop. */
const FEATURED_CARDS = 4;

const EMPTY_SELECTIONS: Readonly<Record<string, readonly [title: string, text: string]>> = {
  featured: ['Nothing is featured', 'This arcade’s moderators choose the featured levels.'],
  favourites: ['No favourites yet', 'Press Favourite on a level’s page to keep it here.'],
  mine: ['You have published nothing', 'Make a level in an editor, win it, and press Publish.'],
  uncleared: ['None left', 'You have cleared every level that others have published here.'],
};

interface Props {
  readonly games: readonly Catalogue[];
  readonly query: Query;
}

const isNarrowed = ({ search, author, difficulty }: Query): boolean =>
  Boolean(search ?? author ?? difficulty);

function Empty({ games, query, publishing }: Props & { publishing: boolean }): ReactElement {
  const showAll = <ButtonLink href={ROUTES.community}>Show all levels</ButtonLink>;
  const [title, text] = EMPTY_SELECTIONS[query.show ?? ''] ?? [];
  if (isNarrowed(query) || (title && query.game)) {
    return (
      <Notice title="No such level" actions={showAll}>
        Nothing matches all that you asked for.
      </Notice>
    );
  }
  if (title) {
    return (
      <Notice title={title} actions={showAll}>
        {text}
      </Notice>
    );
  }
  if (!publishing)
    return <Notice title="Nothing here">This host has turned publishing off.</Notice>;
  return <Invitation games={games.filter(({ about }) => !query.game || query.game === about.id)} />;
}

function Cards(props: Pick<Props, 'games'> & { levels: readonly PublishedLevel[] }): ReactElement {
  return (
    <ul className={cards.cards}>
      {props.levels.map((level) => {
        const about = props.games.find((game) => game.about.id === level.game)?.about;
        return about && <PublishedCard key={level.id} {...{ about, level }} />;
      })}
    </ul>
  );
}

/** The first page of a query, and above a list that nothing narrows, the newest featured levels. */
async function firstPage(query: Query): Promise<[CommunityPage, CommunityPage | undefined]> {
  const featured = { game: query.game, show: 'featured', limit: String(FEATURED_CARDS) };
  const isWhole = !isNarrowed(query) && !query.show;
  return Promise.all([browseLevels(query), isWhole ? browseLevels(featured) : undefined]);
}

/** The levels that one query finds, a page at a time. */
export function Results({ games, query }: Props): ReactElement {
  const { value, error, retry } = useLoaded('first', () => firstPage(query));
  const [later, setLater] = useState<CommunityPage[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  if (error) {
    const again = (
      <Button primary onClick={retry}>
        Try again
      </Button>
    );
    return (
      <Notice title="The levels did not load" actions={again}>
        {error}.
      </Notice>
    );
  }
  if (!value) return <Notice title="Loading…" />;

  const [first, featured] = value;
  const { total, next, publishing } = later.at(-1) ?? first;
  // A level that is published meanwhile pushes one that was already shown onto the next page.
  const levels = new Map(
    [first, ...later].flatMap(({ entries }) => entries.map((level) => [level.id, level])),
  );
  function more(cursor: string): void {
    setProblem(null);
    browseLevels({ ...query, cursor }).then(
      (page) => setLater([...later, page]),
      (failure: unknown) => setProblem(messageOf(failure)),
    );
  }

  if (levels.size === 0) return <Empty {...{ games, query, publishing }} />;
  return (
    <>
      {featured && featured.total > 0 && total > FEATURED_CARDS && (
        <section className={cards.section} aria-label="Featured">
          <h2 className={styles.count}>Featured</h2>
          <Cards games={games} levels={featured.entries} />
        </section>
      )}
      <section className={cards.section} aria-label="Levels">
        <h2 className={styles.count}>{counted(total, 'level')}</h2>
        <Cards games={games} levels={[...levels.values()]} />
        {problem && <p role="alert">That did not work. {problem}.</p>}
        {next && (
          <div className={styles.more}>
            <Button onClick={() => more(next)}>Show more</Button>
          </div>
        )}
      </section>
    </>
  );
}
