import { actionSchema } from '@/lib/api/moderation';
import { admitModerator, readForm } from '@/lib/server/http/admit';
import { json, route } from '@/lib/server/http/respond';
import { act } from '@/lib/server/moderation/actions';

export const POST = route(async (request: Request) => {
  const moderator = await admitModerator(request);
  return json(await act(moderator, await readForm(request, actionSchema)));
});
