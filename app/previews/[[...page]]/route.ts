import { route } from '@/lib/server/http/respond';
import { previewImage } from '@/lib/server/previews/images';

export const GET = route(
  async (_: Request, { params }: { params: Promise<{ page?: string[] }> }) => {
    const image = await previewImage((await params).page ?? []);
    return new Response(Buffer.from(image), {
      headers: { 'Content-Type': 'image/png', 'Cache-Control': 'public, max-age=300' },
    });
  },
);
