import { LIMITS } from '@/lib/engine/limits';
import { newDevice } from '@/lib/server/device';
import { deviceCookie, deviceOf } from '@/lib/server/http/cookie';
import { limitAddress, limitPlayer } from '@/lib/server/http/rate-limit';
import { checkOrigin, readJson } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { parseSubmission } from '@/lib/server/submission';
import { submit } from '@/lib/server/submit';

/** The longest inputs, and room for the level files that a downloaded replay carries. */
const BODY_BYTES = LIMITS.inputBytes + 1024 * 1024;

export const POST = route(async (request: Request) => {
  checkOrigin(request);
  await limitAddress(request);
  const submission = parseSubmission(await readJson(request, BODY_BYTES));
  const device = deviceOf(request) ?? newDevice(submission.key);
  await limitPlayer(device, submission.name);
  const { receipt, isNew } = await submit(submission, device);
  return json(receipt, isNew ? 201 : 200, { 'Set-Cookie': deviceCookie(device) });
});
