'use client';

import type { ReactElement } from 'react';
import { Notice } from '@/components/ui/Notice';
import type { Listing } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { useFragment } from '@/lib/browser/hooks/use-fragment';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { badgesOf } from '@/lib/browser/saves/local-run';
import { useSlot } from '@/lib/browser/saves/slot';
import type { About } from '@/lib/engine/game';
import { BoardTable } from './BoardTable';

interface Props {
  readonly game: About;
  readonly level: Listing;
  readonly most?: number;
  /** False where the level has no address, as in an editor. */
  readonly linked?: boolean;
}

/** The runs made on this device. It needs no server. */
export function DeviceBoard({ game, level, most, linked = true }: Props): ReactElement {
  const fragment = useFragment();
  const runs = useSlot(new LocalBoard(game.id, level).runs);
  if (runs.length === 0) {
    return <Notice title="Nothing yet">Runs that you finish on this device are kept here.</Notice>;
  }
  const { id } = game;
  const at = (path: string): string | undefined =>
    linked ? path + (fragment && `#${fragment}`) : undefined;
  const rows = runs.slice(0, most).map((run, place) => ({
    ...run,
    rank: place + 1,
    name: run.name ?? 'No name',
    createdAt: run.playedAt,
    medal: run.medal ?? null,
    badges: badgesOf(run),
    flag: run.flag ?? null,
    player: undefined,
    mine: false,
    assisted: run.assist !== undefined,
    watch: at(ROUTES.watch(id, level.id, run.id)),
    race: at(ROUTES.against(id, level.id, run.id)),
  }));
  return <BoardTable label="This device" level={level} rows={rows} />;
}
