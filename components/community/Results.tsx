import { useState, type ReactElement } from 'react';
import cards from '@/components/levels/LevelSelect.module.css';
import { accentOf } from '@/components/ui/accent';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { Catalogue } from '@/lib/api/catalogue';
import type { CommunityPage, PublishedLevel } from '@/lib/api/community';
import { ROUTES } from '@/lib/api/routes';
import { messageOf, useLoaded } from '@/lib/browser/hooks/use-loaded';
import { browseLevels, withdrawLevel, type Query } from '@/lib/browser/network/community';
import styles from './Community.module.css';
import { PublishedCard } from './PublishedCard';

interface Props {
  readonly games: readonly Catalogue[];
  readonly query: Query;
}

function Empty({ games, query, publishing }: Props & { publishing: boolean }): ReactElement {
  if (query.search)
    return (
      <Notice title="No such level">
        Nothing here is called “{query.search}”, or is by anyone of that name.
      </Notice>
    );
  if (!publishing)
    return <Notice title="Nothing here">This host has turned publishing off.</Notice>;
  const editors = games
    .filter(({ about }) => !query.game || query.game === about.id)
    .map(({ about }) => (
      <ButtonLink key={about.id} primary style={accentOf(about)} href={ROUTES.editor(about.id)}>
        {about.title}
      </ButtonLink>
    ));
  return (
    <Notice title="Be the first" actions={editors}>
      Make a level, win it, and publish it here.
    </Notice>
  );
}

/** The levels that one query finds, a page at a time. */
export function Results({ games, query }: Props): ReactElement {
  const first = useLoaded('first', () => browseLevels(query));
  const [later, setLater] = useState<CommunityPage[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  if (first.error) {
    return (
      <Notice
        title="The levels did not load"
        actions={
          <Button primary onClick={first.retry}>
            Try again
          </Button>
        }
      >
        {first.error}.
      </Notice>
    );
  }
  if (!first.value) return <Notice title="Loading…" />;

  const { total, next, publishing } = later.at(-1) ?? first.value;
  // A level that is published meanwhile pushes one that was already shown onto the next page.
  const levels = new Map(
    [first.value, ...later].flatMap(({ entries }) => entries.map((level) => [level.id, level])),
  );
  const attempt = (action: Promise<void>): void => {
    setProblem(null);
    action.catch((error: unknown) => setProblem(messageOf(error)));
  };
  const more = async (cursor: string): Promise<void> =>
    setLater([...later, await browseLevels({ ...query, cursor })]);
  const withdraw = async ({ id, name }: PublishedLevel): Promise<void> => {
    if (!confirm(`Withdraw "${name}"? Its replays will still play.`)) return;
    await withdrawLevel(id);
    setLater([]);
    first.retry();
  };

  if (levels.size === 0) return <Empty {...{ games, query, publishing }} />;
  return (
    <section className={cards.section}>
      <h2 className={styles.count}>
        {total === 1 ? '1 level' : `${total.toLocaleString('en')} levels`}
      </h2>
      {problem && <p role="alert">That did not work. {problem}.</p>}
      <ul className={cards.cards}>
        {[...levels.values()].map((level) => {
          const catalogue = games.find(({ about }) => about.id === level.game);
          return (
            catalogue && (
              <PublishedCard
                key={level.id}
                {...{ catalogue, level }}
                onWithdraw={() => attempt(withdraw(level))}
              />
            )
          );
        })}
      </ul>
      {next && (
        <div className={styles.more}>
          <Button onClick={() => attempt(more(next))}>Show more</Button>
        </div>
      )}
    </section>
  );
}
