import { reportSchema } from '@/lib/api/moderation';
import { admitWrite, readForm } from '@/lib/server/http/admit';
import { cookiesOf, deviceCookie } from '@/lib/server/http/cookie';
import { jsonWithCookies, route } from '@/lib/server/http/respond';
import { report } from '@/lib/server/moderation/reports';
import { hashDevice, newDevice } from '@/lib/server/secrets';

export const POST = route(async (request: Request) => {
  const { player } = await admitWrite(request);
  const { reason, ...subject } = await readForm(request, reportSchema);
  const cookie = cookiesOf(request).device ?? newDevice();
  await report(subject, reason, player?.id ?? hashDevice(cookie));
  return jsonWithCookies(subject, 201, [deviceCookie(cookie)]);
});
