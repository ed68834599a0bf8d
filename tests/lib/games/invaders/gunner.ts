/** A simulated player who sees late, aims roughly and misses some bombs: a measure of difficulty. */

import { is } from '@/lib/engine/behaviour';
import { centreX, type Box } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import { IDLE, LEFT, RIGHT } from '@/lib/engine/input';
import { roll } from '@/lib/engine/random';
import { advance } from '@/lib/engine/run';
import { invaders } from '@/lib/games/invaders';
import { FIRE } from '@/lib/games/invaders/buttons';
import { horde } from '@/lib/games/invaders/entities/horde';
import { beamOf, mothership } from '@/lib/games/invaders/entities/mothership';
import type { Level } from '@/lib/games/invaders/format/level';
import { CANNON, FIELD, HORDE, SHOT } from '@/lib/games/invaders/tuning';
import type { InvadersWorld } from '@/lib/games/invaders/world';

const GLANCE_TICKS = 8;
const AIM_ERROR = 4;
const UNSEEN_PERCENT = 35;
const LIVES = 3;

function falling({ shots, invaders: all }: InvadersWorld): Box[] {
  return [
    ...shots.filter(({ kind }) => kind !== 'shot'),
    ...all.filter(({ chartState }) => chartState.snapshot.state === 'diving'),
  ].filter(({ y }) => y > CANNON.y - 56 && y < CANNON.y + CANNON.height);
}

/** The beam's warning is too large to miss. */
function beams({ mothership: ship }: InvadersWorld): Box[] {
  const aiming = ship && (mothership.is(ship, 'aiming') || mothership.is(ship, 'beaming'));
  return aiming ? [beamOf(ship)] : [];
}

/** Where to stand to hit something, favouring what is low and near. */
function firingSpot(world: InvadersWorld): number {
  const here = centreX(world.cannon);
  const pace = (horde.is(world.horde, 'right') ? 1 : -1) * (HORDE.step / world.invaders.length);
  const [best] = world.invaders
    .filter((each) => is(each, 'solid'))
    .map((each) => ({ x: centreX(each) + (pace * (CANNON.y - each.y)) / SHOT.speed, y: each.y }))
    .toSorted((a, b) => Math.abs(a.x - here) - a.y - (Math.abs(b.x - here) - b.y));
  return best?.x ?? centreX(world.mothership ?? world.cannon);
}

function decide(world: InvadersWorld, nerves: { random: number }): number {
  const here = centreX(world.cannon);
  const seen = [...beams(world), ...(roll(nerves, 100) < UNSEEN_PERCENT ? [] : falling(world))];
  const near = (x: number) => seen.find((box) => Math.abs(centreX(box) - x) < 9 + box.width / 2);
  const threat = near(here);
  if (threat) {
    const cornered = here < 24 || here > FIELD.width - 24;
    return ((cornered ? FIELD.width / 2 > here : centreX(threat) < here) ? RIGHT : LEFT) | FIRE;
  }
  const gap = firingSpot(world) - here + roll(nerves, 2 * AIM_ERROR + 1) - AIM_ERROR;
  const stay = Math.abs(gap) < GLANCE_TICKS / 2 || near(here + Math.sign(gap) * GLANCE_TICKS);
  return (stay ? IDLE : gap > 0 ? RIGHT : LEFT) | (Math.abs(gap) < 10 ? FIRE : IDLE);
}

export interface Sortie {
  readonly won: boolean;
  readonly score: number;
  /** A lost game counts as all three. */
  readonly livesLost: number;
}

function fly(course: Course<Level>, seed: number): Sortie {
  const world = invaders.start(course, { seed });
  const nerves = { random: seed };
  let lost = 0;
  let input = IDLE;
  while (world.outcome === 'playing') {
    if (world.tick % GLANCE_TICKS === 0) input = decide(world, nerves);
    advance(invaders, world, input);
    if (world.cues.some(({ type }) => type === 'died')) lost++;
  }
  const won = world.outcome === 'won';
  return { won, score: world.score, livesLost: won ? Math.min(lost, LIVES) : LIVES };
}

export function sorties(course: Course<Level>, games: number): Sortie[] {
  return Array.from({ length: games }, (_, index) => fly(course, 7919 * (index + 1)));
}
