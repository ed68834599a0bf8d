import { json, route } from '@/lib/server/http/respond';
import { isClaimedOnly, siteName } from '@/lib/server/settings';

export const GET = route(() =>
  Promise.resolve(json({ name: siteName(), claimedOnly: isClaimedOnly() })),
);
