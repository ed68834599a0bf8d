import { LIMITS } from '@/lib/engine/limits';
import { admit } from '@/lib/server/http/admit';
import { deviceCookie } from '@/lib/server/http/cookie';
import { json, route } from '@/lib/server/http/respond';
import { submit } from '@/lib/server/submit';

/** The longest inputs, and room for the level files that a downloaded replay carries. */
const BODY_BYTES = LIMITS.inputBytes + 1024 * 1024;

export const POST = route(async (request: Request) => {
  const { submission, device } = await admit(request, BODY_BYTES);
  const { receipt, isNew } = await submit(submission, device);
  return json(receipt, isNew ? 201 : 200, { 'Set-Cookie': deviceCookie(device) });
});
