import { newRoomSchema } from '@/lib/api/races';
import { admitWrite, readForm } from '@/lib/server/http/admit';
import { cookiesOf, deviceCookie } from '@/lib/server/http/cookie';
import { countRoom } from '@/lib/server/http/rate-limit';
import { jsonWithCookies, route } from '@/lib/server/http/respond';
import { openRoom } from '@/lib/server/races/opening';
import { hashDevice, newDevice } from '@/lib/server/secrets';

export const POST = route(async (request: Request) => {
  await admitWrite(request);
  const { levels } = await readForm(request, newRoomSchema);
  await countRoom(request);
  const cookie = cookiesOf(request).device ?? newDevice();
  const code = await openRoom(hashDevice(cookie), levels);
  return jsonWithCookies({ code }, 201, [deviceCookie(cookie)]);
});
