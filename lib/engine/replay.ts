import * as v from 'valibot';
import type { Course } from './course';
import type { Game } from './game';
import { formatInputs, parseInputs, type Hold } from './input';
import { parseJson } from './json';
import { LIMITS } from './limits';
import { Refusal } from './refusal';
import { play, resultOf, type Result } from './run';
import { notArray } from './shape';
import { underRules } from './versions';
import type { World } from './world';

export const REPLAY_FORMAT = 1;

const text = v.string('must be text');
const whole = (low: number, high: number): v.GenericSchema<number> => {
  const rule = `must be a whole number from ${low} to ${high}`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(low, rule), v.maxValue(high, rule));
};

const FILES_RULE = 'must map file names to their text';

export const replaySchema = v.object(
  {
    format: v.literal(REPLAY_FORMAT, `must be ${REPLAY_FORMAT}, the only replay format known`),
    game: text,
    rules: whole(0, 1_000_000),
    level: text,
    levelHash: text,
    seed: whole(0, 0xffff_ffff),
    inputs: text,
    files: v.optional(v.pipe(notArray(FILES_RULE), v.record(text, text, FILES_RULE))),
    index: v.optional(whole(1, 1_000_000)),
    assist: v.optional(
      v.object(
        {
          invincible: v.optional(v.boolean('must be true or false')),
          speed: v.optional(v.number('must be a number')),
          rewound: v.optional(v.boolean('must be true or false')),
        },
        'must be an object',
      ),
    ),
  },
  'must be an object',
);

/** A run: a level, a seed and inputs. It holds no result; playing it gives one. */
export type Replay = v.InferOutput<typeof replaySchema>;

/** Checks the shape of parsed JSON. Fields that the format does not have are dropped. */
export function parseReplay(json: unknown): Replay {
  const result = v.safeParse(v.pipe(notArray('must be an object'), replaySchema), json, {
    abortEarly: true,
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const fault = path && issue.input === undefined ? 'must be given' : issue.message;
  throw new Refusal('malformed', `The replay${path ? `'s "${path}"` : ''} ${fault}`);
}

/** The most inputs and the largest level, doubled for JSON's escapes. */
const REPLAY_BYTES = 2 * (LIMITS.inputBytes + LIMITS.levelBytes);

export function checkReplaySize(bytes: number): void {
  if (bytes > REPLAY_BYTES) {
    throw new Refusal('too-large', `The file is over the limit of ${REPLAY_BYTES >> 20} MiB`);
  }
}

export function readReplayFile(text: string): Replay {
  const json = parseJson(text, 'The file is not a replay: it is not JSON, or was cut short');
  const hasField = (name: string): boolean =>
    v.is(v.looseObject({ [name]: v.nonOptional(v.unknown()) }), json);
  if (hasField('inputs') || hasField('levelHash')) return parseReplay(json);
  throw new Refusal('malformed', 'The file is not a replay: it is JSON, but has no "inputs"');
}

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
    rules: course.rules,
    level,
    levelHash: course.hash,
    seed,
    inputs: formatInputs(holds, game.buttons),
  };
}

export function isAssisted({ assist }: Pick<Replay, 'assist'>): boolean {
  return Boolean(assist?.invincible || assist?.rewound) || (assist?.speed ?? 1) !== 1;
}

/** The most that a run may take. */
export interface Budget {
  readonly ticks: number;
  readonly entityTicks: number;
  /** Called after every tick. It may throw, to stop the run. */
  check?(): void;
}

/** Sets a replay up under its own rules version. It is refused if it is of another level. */
export function openReplay(
  game: Game,
  course: Course,
  replay: Replay,
  maxTicks: number = LIMITS.ticks,
): { world: World; holds: Hold[] } {
  const played = underRules(game, course, replay.rules);
  if (replay.levelHash !== course.hash) {
    throw new Refusal('version', `The replay's level hash is not that of "${course.name}"`);
  }
  const holds = parseInputs(replay.inputs, game.buttons, maxTicks);
  const world = game.start(played, { seed: replay.seed, invincible: replay.assist?.invincible });
  return { world, holds };
}

export function runReplay(
  game: Game,
  course: Course,
  replay: Replay,
  budget: Budget = LIMITS,
): Result {
  const { world, holds } = openReplay(game, course, replay, budget.ticks);
  return resultOf(game, play(game, world, holds, budget.entityTicks, budget.check));
}
