import type { Sprite } from '@/components/stage/sprite';
import { is, stateOf, ticksInState } from '@/lib/engine/behaviour';
import { centreX } from '@/lib/engine/collision';
import { part } from '@/lib/games/invaders/raid/parts';
import { PARTS } from '@/lib/games/invaders/raid-tuning';
import { CANNON } from '@/lib/games/invaders/tuning';
import type { Boss, Part } from '@/lib/games/invaders/world/raid';
import { INK } from '../art/ink';
import { loop, once, stencilAt, type Stencil } from '../art/stencil';
import { stencilSprites } from '../sprites/stencil-sprites';
import {
  ARM_JOINT,
  battered,
  crabShell,
  GAPING_HEAD,
  PART_ART,
  SEGMENTS,
  strikeGuide,
  wreckOf,
} from './boss-art';
import { KIND_COLOURS } from './raider-art';

const STEP_TICKS = 12;
const JOINTS = 9;

const isThreatening = (boss: Boss): boolean =>
  is(boss, 'gaping') || is(boss, 'aiming') || is(boss, 'striking');

function stencilOf(each: Part, boss: Boss): Stencil {
  if (each.role === 'segment') return SEGMENTS[each.kind ?? 'beetle'];
  if (each.role === 'head' && is(each, 'shut') && is(boss, 'gaping')) return GAPING_HEAD;
  return PART_ART[each.role][is(each, 'open') ? 'open' : 'shut'];
}

function partSprites(each: Part, boss: Boss): Sprite[] {
  const whole = stencilOf(each, boss);
  const isBattered = 2 * part.context(each).hull <= PARTS[each.role].hull;
  const identity = { id: `part${each.id}`, entity: each.role, state: stateOf(each) };
  const colour = each.kind ? KIND_COLOURS[each.kind] : each.role === 'head' ? INK.red : INK.orange;
  const scaleX = each.role === 'claw' && each.offset > 0 ? -1 : 1;
  return stencilSprites(
    { ...identity, scaleX },
    isBattered ? battered(whole) : whole,
    each,
    colour,
  );
}

/** The joints from the crab's shoulder to a claw. They spread out as it strikes. */
function armSprites(claw: Part, boss: Boss): Sprite[] {
  const shoulder = { x: centreX(boss) + Math.sign(claw.offset) * 30, y: boss.y + 12 };
  return Array.from({ length: JOINTS }, (_, joint) => {
    const share = (joint + 1) / JOINTS;
    const x = shoulder.x + (centreX(claw) - shoulder.x) * Math.min(1, 3 * share);
    const y = shoulder.y + (claw.y + 2 - shoulder.y) * share;
    const identity = { id: `arm${claw.id} ${joint}`, entity: 'arm', state: stateOf(claw) };
    const box = { x: Math.round(x), y: Math.round(y), width: 0, height: 0 };
    return stencilSprites(identity, ARM_JOINT, box, INK.red);
  }).flat();
}

function guideSprites(striker: Part | undefined, boss: Boss, clock: number): Sprite[] {
  if (!striker || !is(boss, 'aiming')) return [];
  const stencil = stencilAt(loop(6, strikeGuide(striker.width)), clock);
  const box = { ...striker, y: CANNON.y, height: CANNON.height + 8 };
  return stencilSprites({ id: 'guide', entity: 'guide', state: 'aiming' }, stencil, box, INK.red);
}

function bodyOf(boss: Boss, clock: number): Stencil | undefined {
  const isCrab = boss.name === 'crab';
  if (is(boss, 'wrecked')) {
    const whole = isCrab ? crabShell('0 glaring') : PART_ART.head.open;
    return stencilAt(once(12, wreckOf(whole)), ticksInState(boss, clock));
  }
  const step = Math.floor(clock / STEP_TICKS) % 2 === 0 ? 0 : 1;
  return isCrab ? crabShell(`${step} ${isThreatening(boss) ? 'glaring' : 'calm'}`) : undefined;
}

export function bossSprites(boss: Boss, parts: readonly Part[], clock: number): Sprite[] {
  const identity = { id: 'boss', entity: boss.name, state: stateOf(boss) };
  const striker = parts.find(({ id }) => id === boss.striker);
  return [
    ...guideSprites(striker, boss, clock),
    ...parts.flatMap((each) => (each.role === 'claw' ? armSprites(each, boss) : [])),
    ...stencilSprites(identity, bodyOf(boss, clock), boss, INK.red),
    ...parts.toReversed().flatMap((each) => partSprites(each, boss)),
  ];
}
