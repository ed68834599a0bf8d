import { imageAnswer, route } from '@/lib/server/http/respond';
import { previewImage } from '@/lib/server/previews/images';

export const GET = route(async (_: Request, { params }: { params: Promise<{ page?: string[] }> }) =>
  imageAnswer(await previewImage((await params).page ?? [])),
);
