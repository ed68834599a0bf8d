import { cookiesOf, deviceCookie } from '@/lib/server/http/cookie';
import { checkOrigin } from '@/lib/server/http/request';
import { jsonWithCookies, route } from '@/lib/server/http/respond';
import { newDevice } from '@/lib/server/secrets';

export const POST = route(async (request: Request) => {
  checkOrigin(request);
  return jsonWithCookies({}, 200, [deviceCookie(cookiesOf(request).device ?? newDevice())]);
});
