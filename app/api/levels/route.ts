import { LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { browse, publish } from '@/lib/server/community';
import { admitSubmission, visitorOf } from '@/lib/server/http/admit';
import { deviceCookie } from '@/lib/server/http/cookie';
import { numberParameter, textParameter } from '@/lib/server/http/request';
import { json, jsonWithCookies, route } from '@/lib/server/http/respond';
import { isPublishingOn } from '@/lib/server/settings';

/** The longest inputs, and the largest level with room for JSON's escapes. */
const BODY_BYTES = LIMITS.inputBytes + 1.5 * LIMITS.levelBytes;

export const GET = route(async (request: Request) => {
  const query = {
    game: textParameter(request, 'game'),
    order: textParameter(request, 'order'),
    search: textParameter(request, 'search'),
    limit: numberParameter(request, 'limit'),
    cursor: numberParameter(request, 'cursor'),
  };
  return json(await browse(query, await visitorOf(request)));
});

export const POST = route(async (request: Request) => {
  if (!isPublishingOn()) throw new Refusal('forbidden', 'The host has turned publishing off');
  const { submission, author, cookie } = await admitSubmission(request, BODY_BYTES);
  const { level, isNew } = await publish(submission, author, cookie);
  return jsonWithCookies(level, isNew ? 201 : 200, [deviceCookie(cookie)]);
});
