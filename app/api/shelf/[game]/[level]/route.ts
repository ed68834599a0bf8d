import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { offeredCourse } from '@/lib/server/shelf';

export const GET = route(async (_: Request, { params }: Segments<'game' | 'level'>) => {
  const { game, level } = await params;
  const { files, index } = await offeredCourse(game, level);
  return json({ files, index });
});
