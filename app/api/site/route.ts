import type { Site } from '@/lib/api/players';
import { json, route } from '@/lib/server/http/respond';
import { isClaimedOnly, isEmbeddingOn, publicUrl, siteName } from '@/lib/server/settings';

export const GET = route(() => {
  const site: Site = {
    name: siteName(),
    claimedOnly: isClaimedOnly(),
    publicUrl: publicUrl(),
    noEmbed: isEmbeddingOn() ? undefined : true,
  };
  return Promise.resolve(json(site));
});
