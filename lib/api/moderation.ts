/** The JSON of the moderation API, shared by the server, the browser and the command line. */

import * as v from 'valibot';
import type { TitledRun } from './boards';
import { textField as text } from './fields';

export const SUBJECT_KINDS = ['run', 'name', 'level'] as const;
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

/** Something that can be reported. A name's `id` is the name itself. */
export interface Subject {
  readonly kind: SubjectKind;
  readonly id: string;
}

/** In characters. */
export const LONGEST_REASON = 200;

/** Whoever made a run or a level, or goes by a name. */
export interface Person {
  /** Never masked. */
  readonly name: string;
  /** False for a guest. */
  readonly claimed: boolean;
  readonly moderator: boolean;
  /** Whether the claimed player is banned. */
  readonly banned: boolean;
  /** The device that it came from. Null for a claimed player who has posted nothing. */
  readonly device: {
    readonly id: string;
    readonly banned: boolean;
    /** Up to 20 of the names that it has posted under. */
    readonly aliases: readonly string[];
  } | null;
}

/** `waiting` is masked by the word list, and no moderator has looked yet. */
export type MaskStatus = 'waiting' | 'masked' | 'allowed';

/** A subject, with all that a moderator needs to decide on it. Nothing in it is masked. */
export interface Case extends Subject {
  /** A name, or a level's title. Null for a run. */
  readonly text: string | null;
  /** Null if the text was never masked. */
  readonly mask: MaskStatus | null;
  /** Whether a moderator has hidden the run or level. */
  readonly hidden: boolean;
  /** The run itself, the first run on the level, or the latest under the name. */
  readonly run: TitledRun | null;
  /** The id of the run that a `copy` repeats. Null if it repeats a stored solution. */
  readonly copyOf: string | null;
  /** One for a run or a level, and up to ten for a name. */
  readonly people: readonly Person[];
  /** How many open reports it has, and the latest five reasons that were given. */
  readonly reports: { readonly count: number; readonly reasons: readonly string[] };
}

export const QUEUES = ['reports', 'masks', 'flags'] as const;
export type QueueName = (typeof QUEUES)[number];

/** Each queue's newest 20 cases, and how many it has in all. */
export type Queues = Readonly<
  Record<QueueName, { readonly cases: readonly Case[]; readonly total: number }>
>;

const kind = v.picklist(SUBJECT_KINDS, 'must be "run", "name" or "level"');
/** Ends a ban or a featuring instead of beginning one. */
const lift = v.optional(v.boolean('must be true or false'));
const action = <const Name extends string, const Fields extends v.ObjectEntries>(
  name: Name,
  fields: Fields,
): v.ObjectSchema<{ action: v.LiteralSchema<Name, undefined> } & Fields, undefined> =>
  v.object({ action: v.literal(name), ...fields });

export const reportSchema = v.object({
  kind,
  id: text,
  reason: v.optional(
    v.pipe(text, v.maxLength(LONGEST_REASON, `must have at most ${LONGEST_REASON} characters`)),
    '',
  ),
});

/** An action on a subject also takes it out of the queues. */
export const actionSchema = v.variant(
  'action',
  [
    /** Takes a run or a level off the site, or masks a name. */
    action('hide', { kind, id: text }),
    /** Clears a run's flag, or unmasks a name or a level's title. */
    action('allow', { kind, id: text }),
    /** Leaves a subject as it is. */
    action('dismiss', { kind, id: text }),
    /** Renames a claimed player or, with `device`, the guest of that name on that device. */
    action('rename', { name: text, device: v.optional(text), to: text }),
    action('ban-player', { name: text, lift }),
    action('ban-device', { device: text, lift }),
    /** Replaces a player's recovery code, and signs all their devices out. */
    action('new-code', { name: text }),
    /** Puts a published level at the head of Community. */
    action('feature', { id: text, lift }),
    action('undo', { entry: text }),
  ],
  'is not one of the moderation actions',
);

export type Action = v.InferOutput<typeof actionSchema>;

export interface LogEntry {
  readonly id: string;
  /** ISO 8601. */
  readonly createdAt: string;
  /** The name of the player who did it, or null for the command line. */
  readonly actor: string | null;
  /** What was done, such as `Hid a run by "Ada"`. */
  readonly summary: string;
  /** `final` is for what cannot be undone. */
  readonly status: 'undoable' | 'undone' | 'final';
}

export interface ActionAnswer {
  readonly entry: LogEntry;
  /** After `new-code` alone. */
  readonly recoveryCode?: string;
}

export interface LogPage {
  /** Newest first. */
  readonly entries: readonly LogEntry[];
  readonly next: string | null;
}
