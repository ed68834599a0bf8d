import { FEEDBACK_LIMITS, type AttemptReceipt } from '@/lib/api/community';
import { feedbackOn, takeAttempt } from '@/lib/server/community/attempts';
import { readReplay } from '@/lib/server/http/level-forms';
import { visitorOf } from '@/lib/server/http/admit';
import { deviceCookie } from '@/lib/server/http/cookie';
import { countAttemptSent, countNewTrier } from '@/lib/server/http/rate-limit';
import { checkOrigin, type Segments } from '@/lib/server/http/request';
import { json, jsonWithCookies, route } from '@/lib/server/http/respond';
import { newDevice } from '@/lib/server/secrets';
import { checkNotBanned } from '@/lib/server/visitor';

export const GET = route(async (request: Request, { params }: Segments<'id'>) =>
  json(await feedbackOn((await params).id, await visitorOf(request))),
);

export const POST = route(async (request: Request, { params }: Segments<'id'>) => {
  const { id } = await params;
  checkOrigin(request);
  await countAttemptSent(request);
  const { device, ...visitor } = await visitorOf(request);
  await checkNotBanned({ ...visitor, device });
  const { replay } = await readReplay(request, FEEDBACK_LIMITS.bytes);
  if (device === undefined) {
    // Or a program that kept no cookies would be a new device every time.
    const receipt: AttemptReceipt = { counted: false, more: true };
    return jsonWithCookies(receipt, 200, [deviceCookie(newDevice())]);
  }
  const admitDevice = (): Promise<void> => countNewTrier(request, id);
  return json(await takeAttempt(id, replay, { ...visitor, device }, admitDevice));
});
