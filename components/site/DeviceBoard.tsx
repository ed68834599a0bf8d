'use client';

import type { ReactElement } from 'react';
import { LocalBoard } from '@/lib/browser/saves/runs';
import { useSlot } from '@/lib/browser/saves/slot';
import type { Catalogue, Listing } from '@/lib/engine/catalogue';
import { BoardTable } from './BoardTable';
import { Notice } from './Notice';

interface Props {
  readonly game: Pick<Catalogue, 'about' | 'rules'>;
  readonly level: Listing;
  readonly most?: number;
}

/** The runs made on this device. It needs no server. */
export function DeviceBoard({ game, level, most }: Props): ReactElement {
  const runs = useSlot(new LocalBoard(game, level).runs);
  if (runs.length === 0) {
    return <Notice title="Nothing yet">Runs that you finish on this device are kept here.</Notice>;
  }
  const entries = runs.slice(0, most).map((run, place) => ({
    ...run,
    rank: place + 1,
    name: run.name ?? 'No name',
    createdAt: run.playedAt,
    mine: false,
  }));
  return <BoardTable label="This device" level={level} entries={entries} />;
}
