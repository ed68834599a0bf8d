import type { ReactElement } from 'react';
import card from '@/components/levels/LevelCard.module.css';
import cards from '@/components/levels/LevelSelect.module.css';
import { accentOf } from '@/components/ui/accent';
import type { Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { fetchDay } from '@/lib/browser/network/cups';
import type { About } from '@/lib/engine/game';
import own from './Community.module.css';
import { Thumbnail } from './parts';

interface Suggestion {
  readonly about: About;
  readonly id: string;
  readonly name: string;
}

function Suggestions({ levels }: { levels: readonly Suggestion[] }): ReactElement {
  return (
    <ul className={`${cards.cards} ${own.oneOfEach}`}>
      {levels.map(({ about, id, name }) => (
        <li key={about.id} className={card.card} style={accentOf(about)}>
          <div className={card.thumbnail}>
            <Thumbnail game={about.id} level={{ id }} />
            <span className={card.badge} data-long>
              {about.title}
            </span>
          </div>
          <h3>
            <a href={ROUTES.remix(about.id, id)}>Remix {name}</a>
          </h3>
          <p />
        </li>
      ))}
    </ul>
  );
}

/** What a Community with no levels shows: levels to start from. `games` each list one. */
export function Invitation({ games }: { games: readonly Catalogue[] }): ReactElement {
  const day = useLoaded('past', async () => {
    const { previous } = await fetchDay();
    return previous === null ? undefined : fetchDay(previous);
  }).value;
  const shipped = games.flatMap(({ about, levels }) =>
    levels.map((level) => ({ ...level, about })),
  );
  const past = games.flatMap(({ about }) => {
    const { id, name } = day?.levels.find(({ game }) => game === about.id) ?? {};
    return id && name ? { about, id, name } : [];
  });
  return (
    <section className={cards.section}>
      <h2>Be the first</h2>
      <p>
        Nothing is published yet. Open a level in the editor, make it yours, win it and publish.
      </p>
      <Suggestions levels={shipped} />
      {past.length > 0 && (
        <>
          <h2>Or start from the last daily</h2>
          <Suggestions levels={past} />
        </>
      )}
    </section>
  );
}
