import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { generatedSolution } from '@/lib/server/levels/generated';

export const GET = route(async (_: Request, { params }: Segments<'game' | 'level'>) => {
  const { game, level } = await params;
  return json(await generatedSolution(game, level));
});
