/** The checks that a connection passes, before it enters a room and with each thing that it sends. */

import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { cleanName } from '@/lib/api/player-name';
import { actionSchema, inputsSchema } from '@/lib/api/races';
import { Refusal } from '@/lib/engine/refusal';
import { isNameMasked } from '../moderation/masks';
import { withDatabase } from '../storage/database';
import type { Author } from '../storage/schema';
import { authorOf, type Visitor } from '../visitor';
import { raceLevels } from './opening';
import type { Message } from './room';

export type Guest = Visitor & { readonly device: string };

/** The request that opened a connection, in the form that the API's own checks take. */
export function requestOf({ headers }: IncomingMessage): Request {
  const entries = Object.entries(headers).map(([name, value]): [string, string] => [
    name,
    String(value),
  ]);
  return new Request('http://localhost', { headers: entries });
}

export function parse<Value>(schema: v.GenericSchema<unknown, Value>, sent: unknown): Value {
  const result = v.safeParse(schema, sent, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw new Refusal('malformed', 'The message is not in the right form');
  const fault = issue.input === undefined ? 'must be given' : issue.message;
  throw new Refusal('malformed', `The "${field}" ${fault}`);
}

/** A room may be on a classroom's wall, so a name that the boards would mask is not let in. */
export async function racerNamed(guest: Guest, typed: string): Promise<Author> {
  const author = authorOf(guest, { name: cleanName(typed) });
  if (!(await withDatabase((db) => isNameMasked(db, author.name)))) return author;
  throw new Refusal('forbidden', 'That name is not allowed here. Please choose another');
}

export async function readAction(guest: Guest, sent: unknown): Promise<Message> {
  const action = parse(actionSchema, sent);
  if (action.type === 'join') return { type: 'join', author: await racerNamed(guest, action.name) };
  if (action.type !== 'setLevels') return action;
  return { type: 'setLevels', levels: await raceLevels(action.levels) };
}

export function readInputs(sent: readonly unknown[]): Message {
  const [round, from, text] = parse(inputsSchema, sent);
  return { type: 'inputs', round, from, text };
}
