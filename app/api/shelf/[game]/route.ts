import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { hostLevels } from '@/lib/server/levels/host';

export const GET = route(async (_: Request, { params }: Segments<'game'>) =>
  json(await hostLevels((await params).game)),
);
