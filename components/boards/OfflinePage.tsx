'use client';

import Link from 'next/link';
import { useEffect, useSyncExternalStore, type ReactElement } from 'react';
import { accentOf } from '@/components/ui/accent';
import { ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { Catalogue, Listing } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { isServerAnswering } from '@/lib/browser/network/api';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { useSlot } from '@/lib/browser/saves/slot';
import type { About } from '@/lib/engine/game';
import styles from './Board.module.css';
import { DeviceBoard } from './DeviceBoard';

const RETRY_MS = 3000;

const never = (): (() => void) => () => undefined;

/** Loads the page that was asked for, as soon as the server answers again. */
function useRecovery(path: string): void {
  useEffect(() => {
    if (path === ROUTES.offline) return;
    let timer: ReturnType<typeof setTimeout> | null;
    async function check(): Promise<void> {
      const isBack = await isServerAnswering();
      if (timer === null) return;
      if (isBack) location.reload();
      else wait();
    }
    const wait = (): void => void (timer = setTimeout(() => void check(), RETRY_MS));
    wait();
    return () => {
      clearTimeout(timer ?? undefined);
      timer = null;
    };
  }, [path]);
}

function OwnRuns({ game, level }: { game: About; level: Listing }): ReactElement | null {
  if (useSlot(new LocalBoard(game.id, level).runs).length === 0) return null;
  return (
    <section className={styles.panel} style={accentOf(game)}>
      <h2>
        <Link href={ROUTES.play(game.id, level.id)} prefetch={false}>
          {level.name}
        </Link>{' '}
        on this device
      </h2>
      <DeviceBoard game={game} level={level} />
    </section>
  );
}

/** Stands in for a page that needs the server. In place of a board it shows this device's own runs. */
export function OfflinePage({ catalogues }: { catalogues: readonly Catalogue[] }): ReactElement {
  // Next takes this for the page at `/offline`, whatever address it was served at.
  const path = useSyncExternalStore(
    never,
    () => location.pathname,
    () => ROUTES.offline,
  );
  useRecovery(path);
  const hall = (
    <ButtonLink primary href={ROUTES.hall}>
      Back to the hall
    </ButtonLink>
  );
  return (
    <>
      <Notice title="The server is out of reach" actions={hall}>
        This page will load by itself when the server is back. The games and editors work without
        it, and your runs are kept to be sent later.
      </Notice>
      {catalogues.flatMap(({ about, levels }) =>
        levels
          .filter(({ id }) => path === ROUTES.leaderboard || path === ROUTES.board(about.id, id))
          .map((level) => <OwnRuns key={`${about.id}/${level.id}`} game={about} level={level} />),
      )}
    </>
  );
}
