import { useEffect, useState, type ReactElement } from 'react';
import type { Lineup } from '@/lib/browser/session/rivals';
import type { Session } from '@/lib/browser/session/session';
import type { World } from '@/lib/engine/world';
import { compareTraces, leadOf, Trace } from '@/lib/play/running-order';
import { describeLead, Order, type OrderRow } from './Order';

const TICKS_A_REDRAW = 12;

/** Each run has a lineup of its own, and so traces of its own. */
const traces = new WeakMap<Lineup, { own: Trace; rivals: Trace[] }>();

/** Notes where everyone is, and gives a way to make the rows of that moment. */
function follow(lineup: Lineup, world: World): () => OrderRow[] {
  const { meter, runs } = lineup;
  const { own, rivals } = traces.get(lineup) ?? {
    own: new Trace(meter),
    rivals: runs.map(() => new Trace(meter)),
  };
  traces.set(lineup, { own, rivals });
  const { tick } = world;
  const racers = runs.map(({ ghost, world: theirs }, key) => ({
    key,
    name: ghost.label,
    world: theirs,
    trace: rivals[key] ?? own,
  }));
  const all = [{ key: -1, name: 'You', world, trace: own }, ...racers];
  for (const each of all) each.trace.note(tick, each.world);
  return () =>
    all
      .sort((a, b) => compareTraces(a.trace, b.trace, tick))
      .map(({ key, name, world: theirs, trace }) => ({
        key,
        name,
        isOwn: trace === own || undefined,
        note:
          meter.describe?.(theirs) ?? (trace === own ? '' : describeLead(leadOf(trace, own, tick))),
      }));
}

/** How the player stands against the ghosts, as the run goes. */
export default function RivalGaps({ session }: { session: Session }): ReactElement | null {
  const [rows, setRows] = useState(() =>
    session.lineup ? follow(session.lineup, session.run.store.getState().world)() : [],
  );
  useEffect(() => {
    let drawnAt = -Infinity;
    return session.run.store.subscribe(({ world }) => {
      if (!session.lineup) return;
      const rowsNow = follow(session.lineup, world);
      if (Math.abs(world.tick - drawnAt) < TICKS_A_REDRAW) return;
      drawnAt = world.tick;
      setRows(rowsNow());
    });
  }, [session]);
  return rows.length > 1 ? <Order rows={rows} /> : null;
}
