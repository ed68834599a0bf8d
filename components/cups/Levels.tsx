import Link from 'next/link';
import type { ReactElement } from 'react';
import { loadGameWithView } from '@/components/games';
import { accentOf } from '@/components/ui/accent';
import { Medal } from '@/components/ui/Medal';
import type { Catalogue } from '@/lib/api/catalogue';
import type { Cup, CupLevel } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { openLevel } from '@/lib/browser/levels/open-level';
import styles from './Levels.module.css';

function Thumbnail({ catalogue, id }: { catalogue: Catalogue; id: string }): ReactElement | null {
  const { value } = useLoaded(id, async () => {
    const { game, view } = await loadGameWithView(catalogue.about.id);
    return { view, course: (await openLevel({ game, catalogue, id })).course };
  });
  return value ? value.view.thumbnail(value.course) : null;
}

interface Props {
  readonly cup: Cup;
  readonly catalogues: readonly Catalogue[];
  /** Whether a run that begins now would be entered in the cup. */
  readonly isEntering: boolean;
  /** Small tiles without pictures, as in the hall. */
  readonly compact?: boolean;
}

function Card({
  cup,
  catalogues,
  isEntering,
  compact,
  level,
}: Props & { level: CupLevel }): ReactElement | null {
  const { game, id, name, own } = level;
  const catalogue = catalogues.find(({ about }) => about.id === game);
  if (!catalogue) return null;
  const href =
    id &&
    (isEntering || cup.joinCode === null
      ? ROUTES.playInCup(game, id, cup.id)
      : ROUTES.play(game, id));
  const todo = isEntering ? 'Play' : 'Practise';
  const hidden = cup.state === 'upcoming' ? 'Hidden until it opens' : 'Being made…';
  return (
    <li className={styles.card} style={accentOf(catalogue.about)} data-done={own ? '' : undefined}>
      {!compact && (
        <div className={styles.picture}>
          {id ? <Thumbnail {...{ catalogue, id }} /> : <span>?</span>}
        </div>
      )}
      <small>{(compact && catalogue.about.shortTitle) || catalogue.about.title}</small>
      <h3>
        {href ? (
          <Link href={href} prefetch={false}>
            <bdi>{name}</bdi>
          </Link>
        ) : (
          'A fresh level'
        )}
      </h3>
      <p>
        {own?.award && <Medal metal={own.award} />}
        {own ? (
          <span>
            <b>#{own.place}</b> <span className={styles.result}>{own.result}</span>
          </span>
        ) : id ? (
          <i>{todo}</i>
        ) : (
          hidden
        )}
        {id && !compact && cup.state !== 'upcoming' && (
          <Link
            href={ROUTES.cupBoard(game, id, cup.id)}
            prefetch={false}
            aria-label={`Board of ${name}`}
          >
            Board
          </Link>
        )}
      </p>
    </li>
  );
}

/** A cup's levels, each with the player's place on it. */
export function Levels(props: Props): ReactElement {
  return (
    <ol className={styles.levels} aria-label="Levels" data-compact={props.compact || undefined}>
      {props.cup.levels.map((level, place) => (
        <Card key={place} {...props} level={level} />
      ))}
    </ol>
  );
}
