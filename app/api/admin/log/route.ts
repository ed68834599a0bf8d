import { admitModerator } from '@/lib/server/http/admit';
import { textParameter } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { logPage } from '@/lib/server/moderation/log';
import { withDatabase } from '@/lib/server/storage/database';

export const GET = route(async (request: Request) => {
  await admitModerator(request);
  return json(await withDatabase((db) => logPage(db, textParameter(request, 'cursor'))));
});
