/** What tells the two bosses apart: their parts, and where each goes. */

import { is, ticksInState } from '@/lib/engine/behaviour';
import { centreX } from '@/lib/engine/collision';
import { approach } from '@/lib/engine/numbers';
import { ARRIVAL_TICKS } from '@/machines/games/invaders/boss';
import { KINDS, type BossName } from '../format/raid';
import { FIELD } from '../tuning';
import type { Boss, Part } from '../world/raid';
import type { PartPlan } from './parts';
import { sine, type Point } from './paths';
import { PARTS } from '../raid-tuning';

interface Body {
  readonly size: { readonly width: number; readonly height: number };
  /** The first is its core, whose loss ends it. */
  readonly parts: readonly PartPlan[];
  /** The parts that keep its core shut, and those that it strikes with. */
  readonly guard: Part['role'];
  readonly striker: Part['role'];
  /** How much its phase grows in a tick. */
  pace(boss: Boss, parts: readonly Part[]): number;
  /** Where the middle of its top is, at a phase of its route. */
  route(phase: number): Point;
  placeParts(boss: Boss, parts: readonly Part[], tick: number): void;
}

/** A boss's route is this long, in its `phase`. */
const LAP = 9600;
const MIDDLE = FIELD.width / 2;
export const CRAB_TOP = 40;
/** How far below the top of the crab's shell its parts hang. */
const HANG = 16;
/** The gap between a serpent's segments, in its `phase`. */
const LINK = 230;
const TAIL = [...KINDS, ...KINDS].flatMap((kind) => [kind, kind, kind]);

/** How far to the right of its route a boss still is. */
export const arrivalGap = (boss: Boss, tick: number): number =>
  is(boss, 'arriving') ? 2 * (ARRIVAL_TICKS - ticksInState(boss, tick)) : 0;

const figureOfEight = (phase: number): Point => [
  MIDDLE + sine(phase, LAP, 84),
  88 + sine(2 * phase, LAP, 40),
];

export const BODIES: Readonly<Record<BossName, Body>> = {
  crab: {
    size: { width: 64, height: 20 },
    parts: [
      { role: 'core', offset: 0 },
      ...[-1, 1].flatMap((side): PartPlan[] => [
        { role: 'turret', offset: side * 22 },
        { role: 'claw', offset: side * 44 },
      ]),
    ],
    guard: 'claw',
    striker: 'claw',
    pace: (boss) => (is(boss, 'exposed') ? 18 : 10),
    route: (phase) => [MIDDLE + sine(phase, LAP, 54), CRAB_TOP],
    placeParts(boss, parts) {
      for (const each of parts) {
        each.x = centreX(boss) + each.offset - (each.width >> 1);
        each.y = boss.y + HANG + (each.id === boss.striker ? boss.reach : 0);
      }
    },
  },
  serpent: {
    size: { width: PARTS.head.width, height: PARTS.head.height },
    parts: [
      { role: 'head', offset: 0 },
      ...TAIL.map((kind, at): PartPlan => ({ role: 'segment', kind, offset: (at + 1) * LINK })),
    ],
    guard: 'segment',
    striker: 'head',
    pace: (_, parts) => 18 - (parts.length >> 1),
    route: figureOfEight,
    placeParts(boss, parts, tick) {
      parts.forEach((each, place) => {
        if (each.role === 'head') {
          [each.x, each.y] = [boss.x, boss.y + boss.reach];
          return;
        }
        // The tail closes up where a segment was broken.
        each.offset = approach(each.offset, place * LINK, 6);
        const [x, y] = figureOfEight(boss.phase - each.offset);
        [each.x, each.y] = [x - (each.width >> 1) + arrivalGap(boss, tick), y + 2];
      });
    },
  },
};
