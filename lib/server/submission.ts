import * as v from 'valibot';
import { cleanName } from '@/lib/api/player-name';
import { Refusal } from '@/lib/engine/refusal';
import { parseReplay, type Replay } from '@/lib/engine/replay';

const KEY_LENGTH = 200;
const KEY_RULE = `The "key" must be text of 1 to ${KEY_LENGTH} characters`;

const submissionSchema = v.object(
  {
    name: v.string('The "name" must be text'),
    replay: v.looseObject({}, 'The "replay" must be an object'),
    key: v.nullish(
      v.pipe(v.string(KEY_RULE), v.minLength(1, KEY_RULE), v.maxLength(KEY_LENGTH, KEY_RULE)),
    ),
    player: v.nullish(v.string('The "player" must be a player\'s id, or null')),
    unlisted: v.nullish(v.boolean('The "unlisted" must be true or false')),
    remixOf: v.nullish(v.string('The "remixOf" must be a level\'s id')),
    cup: v.nullish(v.string('The "cup" must be a cup\'s id')),
  },
  'The body must be an object with a "name" and a "replay"',
);

export interface Submission {
  readonly name: string;
  readonly replay: Replay;
  /** Random, from the client. It makes the submission safe to send again. */
  readonly key?: string;
  /** The id of the player whose run it is, or null for a guest's. Without it, the name decides. */
  readonly player?: string | null;
  /** The id of the cup to enter it in. */
  readonly cup?: string;
  /** These two are for a level that is being published. */
  readonly unlisted?: boolean;
  readonly remixOf?: string;
}

/** Checks the shape of parsed JSON. Anything else in it, such as a claimed score, is dropped. */
export function parseSubmission(json: unknown): Submission {
  const result = v.safeParse(submissionSchema, json);
  if (!result.success) throw new Refusal('malformed', result.issues[0].message);
  const { output: data } = result;
  return {
    name: cleanName(data.name),
    replay: parseReplay(data.replay),
    key: data.key ?? undefined,
    player: data.player,
    cup: data.cup ?? undefined,
    unlisted: data.unlisted ?? undefined,
    remixOf: data.remixOf ?? undefined,
  };
}
