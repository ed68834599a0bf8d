import type { Segments } from '@/lib/server/http/request';
import { imageAnswer, route } from '@/lib/server/http/respond';
import { thumbnailImage } from '@/lib/server/previews/images';

export const GET = route(async (_: Request, { params }: Segments<'game' | 'level'>) => {
  const { game, level } = await params;
  return imageAnswer(await thumbnailImage(game, level));
});
