import type { Animation } from '@/components/stage/animation';
import { compose, sketch, type Picture } from '@/components/stage/bitmap';
import { INK, mix } from '@/components/stage/ink';
import { lazy } from '@/components/stage/lazy';
import { BURGLAR, GUARD, HUNTER, PATROLLER, WANDERER, type Build } from './builds';
import { loop, once } from './frames';
import { pose } from './rig';
import { STANCES } from './stances';

const BUILDS = {
  player: BURGLAR,
  patroller: PATROLLER,
  wanderer: WANDERER,
  hunter: HUNTER,
  guard: GUARD,
} as const;

export type Character = keyof typeof BUILDS;
export type Move = keyof typeof STANCES | 'puzzle' | 'arrive' | 'faint';

const STAR = sketch('.y. ywy .y.');
const QUERY = sketch('www ..w .ww . .w').outlined();

function framesOf(build: Build, move: keyof typeof STANCES): Picture[] {
  return STANCES[move].map((stance, beat) => pose(build, stance, beat));
}

/** It is scanned in line by line, and stays pale for as long as it is harmless. */
function arriving(build: Build): Picture[] {
  const whole = pose(build, STANCES.stand[0]);
  return [5, 4, 3, 2, 1].map((gap) =>
    whole.mapped((colour, _, y) => (y % gap ? undefined : mix(colour, INK.c, 0.35 + gap * 0.12))),
  );
}

/** A start, a hop, and then a heap under circling stars. */
function fainting(build: Build): Picture[] {
  const shocked = pose(build, STANCES.fall[0]);
  const { width, height } = shocked;
  const slumped = pose(build, STANCES.slump[0]);
  const dazed = [0, 1, 2, 3, 4, 5, 6, 7].map((turn) => {
    const picture = compose(width, height, [slumped, 0, 0]);
    for (const angle of [turn * 0.8, turn * 0.8 + Math.PI]) {
      picture.stamp(STAR, 14 + Math.cos(angle) * 7, 3 + Math.sin(angle) * 2);
    }
    return picture;
  });
  const white = shocked.hazed(INK.w, 0.7);
  return [white, shocked.rolled(0, -3), shocked.rolled(0, -5), shocked.rolled(0, -3), ...dazed];
}

/** For `run`, `climb` and `hang`, a frame lasts so many pixels of travel and not ticks. */
export const movesOf = lazy((character: Character): Readonly<Record<Move, Animation>> => {
  const build = BUILDS[character];
  const puzzled = framesOf(build, 'stand').map((frame) => frame.stamp(QUERY, 21, 0));
  return {
    stand: loop(30, framesOf(build, 'stand')),
    run: loop(5, framesOf(build, 'run')),
    climb: loop(5, framesOf(build, 'climb')),
    hang: loop(6, framesOf(build, 'hang')),
    fall: loop(7, framesOf(build, 'fall')),
    slump: loop(24, framesOf(build, 'slump')),
    struggle: loop(6, framesOf(build, 'struggle')),
    dig: loop(3, framesOf(build, 'dig')),
    cheer: loop(6, framesOf(build, 'cheer')),
    puzzle: loop(15, puzzled),
    arrive: once(12, arriving(build)),
    faint: once(6, fainting(build)),
  };
});
