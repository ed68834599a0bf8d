import { setLike } from '@/lib/server/community/picks';
import { admitPlayer } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const PUT = route(async (request: Request, { params }: Segments<'id'>) =>
  json(await setLike((await params).id, await admitPlayer(request), request.method === 'PUT')),
);

export const DELETE = PUT;
