import { BUNDLE_PARTS } from '@/lib/api/bundles';
import { GAME_IDS } from '@/lib/games';
import { readBundle } from '@/lib/server/levels/bundles';

export const dynamic = 'force-static';
export const dynamicParams = false;

interface Params {
  readonly game: string;
  readonly part: string;
}

export const generateStaticParams = (): Params[] =>
  GAME_IDS.flatMap((game) => BUNDLE_PARTS.map((part) => ({ game, part })));

export async function GET(_: Request, { params }: { params: Promise<Params> }): Promise<Response> {
  const { game, part } = await params;
  const known = BUNDLE_PARTS.find((each) => each === part);
  if (!known) return new Response('There is no such bundle.', { status: 404 });
  return Response.json(await readBundle(game, known));
}
