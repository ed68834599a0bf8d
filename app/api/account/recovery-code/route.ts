import { admitPlayer } from '@/lib/server/http/admit';
import { json, route } from '@/lib/server/http/respond';
import { replaceRecoveryCode } from '@/lib/server/players/account';

export const POST = route(async (request: Request) =>
  json({ recoveryCode: await replaceRecoveryCode(await admitPlayer(request)) }),
);
