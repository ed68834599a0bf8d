import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { shelf } from '@/lib/server/shelf';

export const GET = route(async (_: Request, { params }: Segments<'game'>) =>
  json(await shelf((await params).game)),
);
