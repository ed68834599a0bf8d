/** What a simulated player makes of a raid's screen. Lengths are in pixels. */

import { is } from '@/lib/engine/behaviour';
import { centreX, centreY, type Box } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver';
import type { Kind } from '../format/raid';
import { kindOf } from '../raid/raiders';
import { CANNON } from '../tuning';
import type { RaidWorld } from '../world';

const SHOT_SPEED = 7;

interface Traits {
  /** Whether a shot stops at it. */
  readonly solid?: boolean;
  /** Whether a shot hurts it. */
  readonly open?: boolean;
  readonly kind?: Kind | null;
  readonly harmful?: boolean;
  /** Whether it is about to strike straight down. */
  readonly column?: boolean;
}

interface Seen extends Traits {
  readonly x: number;
  readonly y: number;
  /** Half its width. */
  readonly half: number;
}

export interface Thing extends Seen {
  readonly vx: number;
  readonly vy: number;
}

/** All that is on the screen, by a name that lasts. */
export type Glance = ReadonlyMap<string, Seen>;

export function look({ raid, shots }: RaidWorld): Glance {
  const seen = new Map<string, Seen>();
  const add = (name: string, body: Box, traits: Traits): void => {
    seen.set(name, { x: centreX(body), y: centreY(body), half: body.width / 2, ...traits });
  };
  for (const each of raid.raiders.filter((raider) => is(raider, 'solid'))) {
    const open = each.breed.name !== 'warden' || is(each, 'swooping');
    const traits = { solid: true, open, kind: kindOf(each), harmful: is(each, 'diving') };
    add(`raider ${raid.wave} ${each.id}`, each, traits);
  }
  const { boss } = raid;
  const striker = boss && (is(boss, 'aiming') || is(boss, 'striking')) ? boss.striker : null;
  for (const each of raid.parts) {
    const column = each.id === striker;
    add(`part ${each.id}`, each, { solid: true, open: is(each, 'open'), kind: each.kind, column });
  }
  for (const each of shots.filter(({ kind }) => kind === 'spark')) {
    add(`spark ${each.id}`, each, { harmful: true });
  }
  return seen;
}

/** Each thing of a glance, where a straight line takes it in `lateTicks`. `before` is one hold older. */
export function guess(before: Glance, then: Glance, lateTicks: number): Thing[] {
  return [...then].map(([name, { x, y, half, solid, open, kind, harmful, column }]) => {
    const was = before.get(name) ?? { x, y };
    const [vx, vy] = [(x - was.x) / SHORTEST_HOLD_TICKS, (y - was.y) / SHORTEST_HOLD_TICKS];
    const [nowX, nowY] = [x + vx * lateTicks, y + vy * lateTicks];
    return { x: nowX, y: nowY, vx, vy, half, solid, open, kind, harmful, column };
  });
}

/** How bad it would be to go one way for some ticks and then stand. */
export function danger(things: readonly Thing[], here: number, way: number, ticks: number): number {
  const at = (tick: number): number => clamp(here + (way * Math.min(tick, ticks) * 4) / 3, 14, 209);
  let sum = 0;
  for (const { x, y, vx, vy, half, harmful, column } of things) {
    if (column) sum += Math.max(0, half + 9 - Math.abs(at(24) - x));
    if (!harmful) continue;
    for (let tick = 0; tick <= 42; tick += 3) {
      if (Math.abs(y + vy * tick - CANNON.y - 4) > 10) continue;
      sum += Math.max(0, half + 7 - Math.abs(x + vx * tick - at(tick)));
    }
  }
  return sum;
}

/** The open targets with nothing under them, each with the spot to shoot it from. */
export function openings(things: readonly Thing[], bunkers: readonly Box[]): Thing[] {
  const lead = ({ vx, vy, y, harmful }: Thing): number =>
    harmful ? 0 : (vx * (CANNON.y - y)) / (SHOT_SPEED + vy);
  const solid = things
    .filter((each) => each.solid && each.y < CANNON.y)
    .map((each) => ({ ...each, x: each.x + lead(each) }));
  const isCovered = (x: number): boolean =>
    bunkers.some((each) => Math.abs(centreX(each) - x) < 14);
  return solid.filter(
    ({ x, y, open }) =>
      open &&
      x > 8 &&
      x < 216 &&
      !isCovered(x) &&
      !solid.some((low) => low.y > y + 4 && Math.abs(low.x - x) < 8),
  );
}
