import { DIFFICULTY_NAMES, ORDERS, SELECTIONS } from '@/lib/api/community';
import { browse } from '@/lib/server/community/browse';
import { publish } from '@/lib/server/community/publish';
import { checkPublishing, LEVEL_BODY_BYTES } from '@/lib/server/http/level-forms';
import { admitSubmission, visitorOf } from '@/lib/server/http/admit';
import { deviceCookie } from '@/lib/server/http/cookie';
import { choiceParameter, pagingOf, textParameter } from '@/lib/server/http/request';
import { json, jsonWithCookies, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request) => {
  const query = {
    game: textParameter(request, 'game'),
    order: choiceParameter(request, 'order', ORDERS),
    search: textParameter(request, 'search'),
    author: textParameter(request, 'author'),
    difficulty: choiceParameter(request, 'difficulty', DIFFICULTY_NAMES),
    show: choiceParameter(request, 'show', SELECTIONS),
    ...pagingOf(request),
  };
  return json(await browse(query, await visitorOf(request)));
});

export const POST = route(async (request: Request) => {
  checkPublishing();
  const { submission, author, cookie } = await admitSubmission(request, LEVEL_BODY_BYTES);
  const { level, isNew } = await publish(submission, author, cookie);
  return jsonWithCookies(level, isNew ? 201 : 200, [deviceCookie(cookie)]);
});
