import * as v from 'valibot';
import { textField } from '@/lib/api/fields';
import { join } from '@/lib/server/cups/members';
import { admitPlayer, readForm } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

const joinForm = v.object({ joinCode: textField });

export const POST = route(async (request: Request, { params }: Segments<'id'>) => {
  const [visitor, { id }] = [await admitPlayer(request), await params];
  await join(id, visitor, (await readForm(request, joinForm)).joinCode);
  return json({ id, player: visitor.player.name }, 201);
});
