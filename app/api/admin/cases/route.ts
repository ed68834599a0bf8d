import { admitModerator } from '@/lib/server/http/admit';
import { textParameter } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { findCases } from '@/lib/server/moderation/queues';

export const GET = route(async (request: Request) => {
  await admitModerator(request);
  return json({ cases: await findCases(textParameter(request, 'search') ?? '') });
});
