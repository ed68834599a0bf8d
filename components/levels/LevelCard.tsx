import Link from 'next/link';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { Badges } from '@/components/boards/Badges';
import type { LoadedGame } from '@/components/games';
import { accentOf } from '@/components/ui/accent';
import { Medal } from '@/components/ui/Medal';
import { useOnScreen } from '@/components/ui/use-on-screen';
import type { BoardEntry } from '@/lib/api/boards';
import type { Catalogue, Listing } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { openLevel } from '@/lib/browser/levels/open-level';
import { LevelHistory } from '@/lib/browser/saves/level-history';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { useSaves, useSlot } from '@/lib/browser/saves/slot';
import type { Course } from '@/lib/engine/course';
import { formatResult, formatTime } from '@/lib/engine/display';
import styles from './LevelCard.module.css';

interface Props {
  readonly catalogue: Catalogue;
  readonly level: Listing;
  readonly loaded: LoadedGame | undefined;
  readonly badge: string;
  /** For the thumbnail. The default is to fetch the level by its id. */
  readonly course?: Course;
  /** The default is the play page of the level's id. */
  readonly href?: string;
  readonly record?: BoardEntry;
  readonly children?: ReactNode;
}

function Thumbnail({
  game,
  view,
  catalogue,
  level,
  course,
}: LoadedGame & Props): ReactElement | null {
  const { value } = useLoaded(
    level.hash,
    async () => course ?? (await openLevel({ game, catalogue, id: level.id })).course,
  );
  return value ? view.thumbnail(value) : null;
}

export function LevelCard(props: Props): ReactElement {
  const { catalogue, level, loaded, badge, href, record, children } = props;
  const game = catalogue.about.id;
  const root = useRef<HTMLLIElement>(null);
  const onScreen = useOnScreen(root);
  const board = new LocalBoard(game, level);
  const [best] = useSlot(board.runs);
  const history = new LevelHistory(game, level);
  const progress = useSaves(() => history.unfinished?.progress.read(), undefined);
  const metal = useSaves(() => history.medal, undefined);

  return (
    <li ref={root} className={styles.card} style={accentOf(catalogue.about)}>
      <div className={styles.thumbnail}>
        {loaded && onScreen.ever && <Thumbnail {...loaded} {...props} />}
        <span className={styles.badge}>{badge}</span>
        {loaded && level.badges && (
          <span className={styles.earned}>
            <Badges view={loaded.view} level={level} />
          </span>
        )}
        {metal && (
          <span className={styles.medal}>
            <Medal metal={metal} />
          </span>
        )}
      </div>
      <h3>
        <Link href={href ?? ROUTES.play(game, level.id)}>{level.name}</Link>
      </h3>
      <p>
        {progress && level.terms.long
          ? `Continue from ${formatTime(progress.ticks)}.`
          : level.about}
      </p>
      <dl>
        <dt>{best?.assist ? 'Assisted best' : 'Your best'}</dt>
        <dd>{best ? formatResult(level.terms, best) : '–'}</dd>
        {board.isHosted && (
          <>
            <dt>
              <Link href={ROUTES.board(game, level.id)} prefetch={false}>
                Record
              </Link>
            </dt>
            <dd>
              {record && <bdi>{record.name}</bdi>}
              {record?.player === null && <small>guest</small>}
              {record ? formatResult(level.terms, record) : '–'}
            </dd>
          </>
        )}
      </dl>
      {children}
    </li>
  );
}
