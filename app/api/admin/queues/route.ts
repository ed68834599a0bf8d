import { admitModerator } from '@/lib/server/http/admit';
import { json, route } from '@/lib/server/http/respond';
import { queues } from '@/lib/server/moderation/queues';

export const GET = route(async (request: Request) => {
  await admitModerator(request);
  return json(await queues());
});
