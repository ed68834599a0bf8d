'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import { isSameVersion, listingsByVersion, type Listing } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { useSlot } from '@/lib/browser/saves/slot';
import styles from './Board.module.css';

export interface VersionProps {
  readonly game: string;
  readonly today: Listing;
  /** The version whose board is on the page. */
  readonly shown: Listing;
  /** How many players are on the hosted board of each of `today.earlier`. */
  readonly earlierTotals: readonly number[];
}

const whatChanged = (version: Listing, today: Listing): string =>
  version.hash === today.hash ? 'the rules changed' : 'the level was redesigned';

/** A board that neither the server nor this device has a run on is not worth a link. */
function EarlierLink({
  game,
  today,
  version,
  total,
}: VersionProps & { version: Listing; total: number }): ReactElement | null {
  const own = useSlot(new LocalBoard(game, version).runs);
  if (total + own.length === 0) return null;
  return (
    <p className={styles.version}>
      This board began when {whatChanged(version, today)}.{' '}
      <Link href={ROUTES.boardOf(game, version)} prefetch={false}>
        See the earlier board
      </Link>
    </p>
  );
}

/** Links between the board of a level as it is today and the boards of its earlier versions. */
export function VersionNote(props: VersionProps): ReactElement {
  const { game, today, shown, earlierTotals } = props;
  if (!isSameVersion(shown, today)) {
    return (
      <p className={styles.version}>
        These runs are from before {whatChanged(shown, today)}.{' '}
        <Link href={ROUTES.board(game, today.id)} prefetch={false}>
          See today’s board
        </Link>
      </p>
    );
  }
  const [, ...earlier] = listingsByVersion(today);
  return (
    <>
      {earlier.map((version, index) => (
        <EarlierLink key={index} {...props} version={version} total={earlierTotals[index] ?? 0} />
      ))}
    </>
  );
}
