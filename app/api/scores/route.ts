import { LIMITS } from '@/lib/engine/limits';
import { admitSubmission } from '@/lib/server/http/admit';
import { deviceCookie } from '@/lib/server/http/cookie';
import { jsonWithCookies, route } from '@/lib/server/http/respond';
import { submit } from '@/lib/server/submit';

/** The longest inputs, and room for the level files that a downloaded replay carries. */
const BODY_BYTES = LIMITS.inputBytes + 1024 * 1024;

export const POST = route(async (request: Request) => {
  const { submission, author, cookie } = await admitSubmission(request, BODY_BYTES);
  const { receipt, isNew } = await submit(submission, author);
  return jsonWithCookies(receipt, isNew ? 201 : 200, [deviceCookie(cookie)]);
});
