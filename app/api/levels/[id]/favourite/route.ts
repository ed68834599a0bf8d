import { setFavourite } from '@/lib/server/community/picks';
import { admitWrite } from '@/lib/server/http/admit';
import { cookiesOf, deviceCookie } from '@/lib/server/http/cookie';
import type { Segments } from '@/lib/server/http/request';
import { jsonWithCookies, route } from '@/lib/server/http/respond';
import { hashDevice, newDevice } from '@/lib/server/secrets';

export const PUT = route(async (request: Request, { params }: Segments<'id'>) => {
  const cookie = cookiesOf(request).device ?? newDevice();
  const visitor = { ...(await admitWrite(request)), device: hashDevice(cookie) };
  const favourite = request.method === 'PUT';
  await setFavourite((await params).id, visitor, favourite);
  return jsonWithCookies({ favourite }, 200, [deviceCookie(cookie)]);
});

export const DELETE = PUT;
