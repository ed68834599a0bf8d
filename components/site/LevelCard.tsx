import * as m from 'framer-motion/m';
import Link from 'next/link';
import { useRef, type ReactElement } from 'react';
import type { Cartridge } from '@/components/games';
import { fetchCourse } from '@/lib/browser/api';
import { ROUTES } from '@/lib/browser/routes';
import { LocalBoard } from '@/lib/browser/saves/runs';
import { useSlot } from '@/lib/browser/saves/slot';
import { useLoaded } from '@/lib/browser/use-loaded';
import type { BoardEntry } from '@/lib/engine/board';
import { CAMPAIGN_ID, type Catalogue, type Listing } from '@/lib/engine/catalogue';
import { formatMeasure, formatTime } from '@/lib/engine/figures';
import { medalFor, medalMeasureOf, MEDALS } from '@/lib/engine/ranking';
import styles from './LevelSelect.module.css';
import { Medal } from './Medal';
import { useOnScreen } from './use-on-screen';

function Thumbnail({ game, view, level }: Cartridge & { level: Listing }): ReactElement | null {
  const { value: course } = useLoaded(level.id, () => fetchCourse(game, level));
  return course ? view.thumbnail(course) : null;
}

interface Props {
  readonly catalogue: Catalogue;
  readonly level: Listing;
  readonly cartridge: Cartridge | undefined;
  readonly record: BoardEntry | undefined;
}

export function LevelCard({ catalogue, level, cartridge, record }: Props): ReactElement {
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
    <m.li ref={root} className={styles.card} whileHover={{ y: -4 }}>
      <div className={styles.thumbnail}>
        {cartridge && onScreen.ever && <Thumbnail {...cartridge} level={level} />}
        <span className={styles.badge}>
          {level.id === CAMPAIGN_ID ? 'Campaign' : level.id.slice(0, 2)}
        </span>
        {metal && (
          <span className={styles.medal}>
            <Medal metal={metal} />
          </span>
        )}
      </div>
      <h3>
        <Link href={ROUTES.play(game, level.id)}>{level.name}</Link>
      </h3>
      <p>{progress ? `Continue from ${formatTime(progress.ticks)}.` : level.about}</p>
      <dl>
        <dt>Your best</dt>
        <dd>{best ? formatMeasure(measure, best[measure]) : '–'}</dd>
        <dt>
          <Link href={ROUTES.board(game, level.id)} prefetch={false}>
            Record
          </Link>
        </dt>
        <dd>
          {record && <bdi>{record.name}</bdi>}
          {record ? formatMeasure(measure, record[measure]) : '–'}
        </dd>
      </dl>
    </m.li>
  );
}
