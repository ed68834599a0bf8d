import { json, route } from '@/lib/server/http/respond';
import { checkDatabase } from '@/lib/server/storage/database';

export const GET = route(async () => {
  await checkDatabase();
  return json({ ok: true });
});
