/** A raid's formation as a whole: it sways, sinks and re-forms. The horde's box holds its offset. */

import { is, send } from '@/lib/engine/behaviour';
import { cue } from '@/lib/engine/world';
import { cannon } from '../entities/cannon';
import { horde } from '../entities/horde';
import type { Reform } from '../format/raid';
import { CANNON, FIELD } from '../tuning';
import type { RaidWorld } from '../world';
import type { Raider } from '../world/raid';
import { slotXOf } from './raiders';
import { FORMATION } from '../raid-tuning';

/** From the top, each from the left. */
function rowsOf(raiders: readonly Raider[]): Raider[][] {
  const heights = [...new Set(raiders.map(({ slotY }) => slotY))].sort((a, b) => a - b);
  return heights.map((y) =>
    raiders.filter(({ slotY }) => slotY === y).sort((a, b) => a.slotX - b.slotX),
  );
}

const REFORMS: Readonly<Record<Reform, (rows: readonly Raider[][]) => void>> = {
  close(rows) {
    for (const row of rows) row.forEach((each, at) => (each.slotX = slotXOf(at, row.length)));
  },
  swap(rows) {
    for (const each of rows.flat()) each.slotX = FIELD.width - each.width - each.slotX;
  },
  roll(rows) {
    const heights = rows.map(([first]) => first?.slotY ?? 0);
    rows.forEach((row, at) => {
      for (const each of row) each.slotY = heights[(at + 1) % rows.length] ?? each.slotY;
    });
  },
};

function reform(world: RaidWorld): void {
  const { raid } = world;
  const [first] = raid.raiders;
  if (!raid.plan.reform || !first) return;
  const ticksLeft = FORMATION.reformTicks - ++raid.sinceReform;
  if (ticksLeft === FORMATION.warningTicks) {
    for (const each of raid.raiders) send(each, 'warned', world);
    cue(world, 'stirred', first);
  }
  if (ticksLeft > 0) return;
  raid.sinceReform = 0;
  REFORMS[raid.plan.reform](rowsOf(raid.raiders));
  for (const each of raid.raiders) send(each, 'regrouped', world);
}

function sway(world: RaidWorld): void {
  const { horde: body, raid } = world;
  if (world.tick % FORMATION.stepTicks !== 0) return;
  if (horde.is(body, 'dropping')) {
    body.y += FORMATION.drop;
    horde.send(body, 'stepped', world);
    const landed = raid.raiders.some(({ slotY, height }) => slotY + body.y + height > CANNON.y);
    if (landed) cannon.send(world.cannon, 'overrun', world);
    return;
  }
  body.x += horde.is(body, 'right') ? 1 : -1;
  if (Math.abs(body.x) === FORMATION.sway) horde.send(body, 'reachedEdge', world);
}

export function moveFormation(world: RaidWorld): void {
  const { horde: body, raid } = world;
  if (horde.is(body, 'forming')) {
    const isComing = raid.raiders.some((each) => is(each, 'waiting') || is(each, 'entering'));
    if (!isComing) horde.send(body, 'formed', world);
  } else if (horde.is(body, 'marching')) {
    sway(world);
    reform(world);
  }
}
