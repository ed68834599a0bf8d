import Link from 'next/link';
import { useRef, type ReactElement, type ReactNode } from 'react';
import type { LoadedGame } from '@/components/games';

import { ROUTES } from '@/lib/api/routes';
import { LocalBoard } from '@/lib/browser/saves/device-board';
import { useSlot } from '@/lib/browser/saves/slot';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import type { BoardEntry } from '@/lib/api/boards';
import type { Catalogue, Listing } from '@/lib/api/catalogue';
import type { Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { formatMeasure, formatTime } from '@/lib/engine/display';
import { medalFor, medalMeasureOf, MEDALS } from '@/lib/engine/ranking';
import { accentOf } from '@/components/ui/accent';
import styles from './LevelSelect.module.css';
import { Medal } from '@/components/ui/Medal';
import { useOnScreen } from '@/components/ui/use-on-screen';

interface Props {
  readonly catalogue: Catalogue;
  readonly level: Listing;
  readonly loaded: LoadedGame | undefined;
  readonly badge: string;
  /** Reads the level, for its thumbnail. */
  readonly load: (game: Game) => Promise<Course>;
  /** The default is the play page of the level's id. */
  readonly href?: string;
  readonly record?: BoardEntry;
  /** Who made it. */
  readonly byline?: ReactNode;
  readonly children?: ReactNode;
}

function Thumbnail({ game, view, load }: LoadedGame & Pick<Props, 'load'>): ReactElement | null {
  const { value: course } = useLoaded(game.about.id, () => load(game));
  return course ? view.thumbnail(course) : null;
}

export function LevelCard(props: Props): ReactElement {
  const { catalogue, level, loaded, badge, load, href, record, byline, children } = props;
  const game = catalogue.about.id;
  const { measure } = level.terms;
  const root = useRef<HTMLLIElement>(null);
  const onScreen = useOnScreen(root);
  const board = new LocalBoard(catalogue, level);
  const runs = useSlot(board.runs);
  const [best] = runs;
  const progress = useSlot(board.progress);
  const earned = runs.map((run) => medalFor(medalMeasureOf(level.terms), level.marks, run));
  const metal = MEDALS.find((each) => earned.includes(each));

  return (
    <li ref={root} className={styles.card} style={accentOf(catalogue.about)}>
      <div className={styles.thumbnail}>
        {loaded && onScreen.ever && <Thumbnail {...loaded} load={load} />}
        <span className={styles.badge}>{badge}</span>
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
        {byline}
        {progress ? `Continue from ${formatTime(progress.ticks)}.` : level.about}
      </p>
      <dl>
        <dt>{best?.assist ? 'Assisted best' : 'Your best'}</dt>
        <dd>{best ? formatMeasure(measure, best[measure]) : '–'}</dd>
        {board.isHosted && (
          <>
            <dt>
              <Link href={ROUTES.board(game, level.id)} prefetch={false}>
                Record
              </Link>
            </dt>
            <dd>
              {record && <bdi>{record.name}</bdi>}
              {record ? formatMeasure(measure, record[measure]) : '–'}
            </dd>
          </>
        )}
      </dl>
      {children}
    </li>
  );
}
