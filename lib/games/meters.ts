/** The registry of meters. It is apart from that of the games, so that only a race loads one. */

import type { Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { Meter, MeterMaker } from '@/lib/engine/meter';

const METERS: Readonly<Record<string, () => Promise<MeterMaker>>> = {
  pizza: () => import('./pizza/meter'),
  invaders: () => import('./invaders/meter'),
  runner: () => import('./runner/meter'),
  windows: () => import('./windows/meter'),
  giselda: () => import('./giselda/meter'),
};

export async function loadMeter({ about }: Game, course: Course): Promise<Meter> {
  const load = METERS[about.id];
  if (!load) throw new Error(`${about.title} has no meter`);
  return (await load()).meterFor(course);
}
