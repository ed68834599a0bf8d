/** The checks that a request passes before its route does any work. */

import * as v from 'valibot';
import { Refusal } from '@/lib/engine/refusal';
import { hashDevice, newDevice } from '../secrets';
import type { Author } from '../storage/schema';
import { parseSubmission, type Submission } from '../submission';
import { authorOf, checkNotBanned, identify, isModerator, signedIn } from '../visitor';
import type { SignedIn, Visitor } from '../visitor';
import { readJson } from './body';
import { cookiesOf } from './cookie';
import { checkAddress, countWrite } from './rate-limit';
import { checkOrigin } from './request';

/** Of any body but a run's or a level's. */
const FORM_BYTES = 16 * 1024;

export const visitorOf = (request: Request): Promise<Visitor> => identify(cookiesOf(request));

/** Reads a submission that is within every limit. `cookie` is its device's, which may be new. */
export async function admitSubmission(
  request: Request,
  maxBytes: number,
): Promise<{ submission: Submission; author: Author; cookie: string }> {
  checkOrigin(request);
  await checkAddress(request);
  const cookies = cookiesOf(request);
  const submission = await readJson(request, maxBytes)
    .then(parseSubmission)
    .catch(async (error: unknown) => {
      await countWrite(request, cookies.device);
      throw error;
    });
  const cookie = cookies.device ?? newDevice(submission.key);
  await countWrite(request, cookie, submission.name);
  const visitor = { ...(await identify(cookies)), device: hashDevice(cookie) };
  await checkNotBanned(visitor);
  return { submission, author: authorOf(visitor, submission), cookie };
}

/** Lets a write in, if it is from this site, within the rate limit and from nobody banned. */
export async function admitWrite(request: Request): Promise<Visitor> {
  checkOrigin(request);
  await countWrite(request, cookiesOf(request).device);
  const visitor = await visitorOf(request);
  await checkNotBanned(visitor);
  return visitor;
}

/** Lets in a signed-in player's read or write. */
export async function admitPlayer(request: Request): Promise<SignedIn> {
  return signedIn(await (request.method === 'GET' ? visitorOf(request) : admitWrite(request)));
}

/** A moderator's writes are not counted, since a queue may be long. */
export async function admitModerator(request: Request): Promise<SignedIn> {
  if (request.method !== 'GET') checkOrigin(request);
  const visitor = signedIn(await visitorOf(request));
  if (await isModerator(visitor)) return visitor;
  throw new Refusal('forbidden', 'Only a moderator may do this');
}

/** Reads a JSON body, which is small unless said. The messages of `schema` say what a field must be. */
export async function readForm<Form>(
  request: Request,
  schema: v.GenericSchema<unknown, Form>,
  maxBytes = FORM_BYTES,
): Promise<Form> {
  const result = v.safeParse(schema, await readJson(request, maxBytes), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw new Refusal('malformed', 'The body must be a JSON object');
  const fault = issue.input === undefined ? 'must be given' : issue.message;
  throw new Refusal('malformed', `The "${field}" ${fault}`);
}
