import * as z from 'zod/mini';
import type { Course } from './course';
import type { Game } from './game';
import { formatInputs, parseInputs, type Hold } from './input';
import { parseJson } from './json';
import { LIMITS } from './limits';
import { Refusal } from './refusal';
import { play, resultOf, type Result } from './run';
import type { World } from './world';

export const REPLAY_FORMAT = 1;

const text = z.string('must be text');
const whole = (low: number, high: number): z.ZodMiniNumber => {
  const rule = `must be a whole number from ${low} to ${high}`;
  return z.int(rule).check(z.gte(low, rule), z.lte(high, rule));
};

export const replaySchema = z.object(
  {
    format: z.literal(REPLAY_FORMAT, `must be ${REPLAY_FORMAT}, the only replay format known`),
    game: text,
    rules: whole(0, 1_000_000),
    level: text,
    levelHash: text,
    seed: whole(0, 0xffff_ffff),
    inputs: text,
    files: z.optional(z.record(text, text, 'must map file names to their text')),
    index: z.optional(whole(1, 1_000_000)),
    assist: z.optional(
      z.object(
        {
          invincible: z.optional(z.boolean('must be true or false')),
          speed: z.optional(z.number('must be a number')),
        },
        'must be an object',
      ),
    ),
  },
  'must be an object',
);

/** A run: a level, a seed and inputs. It holds no result; playing it gives one. */
export type Replay = z.infer<typeof replaySchema>;

/** Checks the shape of parsed JSON. Fields that the format does not have are dropped. */
export function parseReplay(json: unknown): Replay {
  const { data, error } = replaySchema.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  const field = issue?.path.length ? `'s "${issue.path.join('.')}"` : '';
  throw new Refusal('malformed', `The replay${field} ${issue?.message}`);
}

/** The most inputs and the largest level, doubled for JSON's escapes. */
const REPLAY_BYTES = 2 * (LIMITS.inputBytes + LIMITS.levelBytes);

export function checkReplaySize(bytes: number): void {
  if (bytes > REPLAY_BYTES) {
    throw new Refusal('too-large', `The file is over the limit of ${REPLAY_BYTES >> 20} MiB`);
  }
}

export const readReplayFile = (text: string): Replay => parseReplay(parseJson(text, 'The file'));

export function makeReplay(
  game: Game,
  level: string,
  course: Course,
  seed: number,
  holds: readonly Hold[],
): Replay {
  return {
    format: REPLAY_FORMAT,
    game: game.about.id,
    rules: game.rules,
    level,
    levelHash: course.hash,
    seed,
    inputs: formatInputs(holds, game.buttons),
  };
}

export function isAssisted({ assist }: Pick<Replay, 'assist'>): boolean {
  return Boolean(assist?.invincible) || (assist?.speed ?? 1) !== 1;
}

/** The most that a run may take. */
export interface Budget {
  readonly ticks: number;
  readonly entityTicks: number;
}

/** Sets a replay up on the course that it names, refusing other rules or another level. */
export function openReplay(
  game: Game,
  course: Course,
  replay: Replay,
  maxTicks: number = LIMITS.ticks,
): { world: World; holds: Hold[] } {
  if (replay.rules !== game.rules) {
    throw new Refusal('version', `${game.about.title} has no rules version ${replay.rules}`);
  }
  if (replay.levelHash !== course.hash) {
    throw new Refusal('version', `The replay's level hash is not that of "${course.name}"`);
  }
  const holds = parseInputs(replay.inputs, game.buttons, maxTicks);
  const world = game.start(course, { seed: replay.seed, invincible: replay.assist?.invincible });
  return { world, holds };
}

export function runReplay(
  game: Game,
  course: Course,
  replay: Replay,
  budget: Budget = LIMITS,
): Result {
  const { world, holds } = openReplay(game, course, replay, budget.ticks);
  return resultOf(game, play(game, world, holds, budget.entityTicks));
}
