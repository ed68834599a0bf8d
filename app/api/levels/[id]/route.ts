import * as v from 'valibot';
import { relist, revise, withdraw } from '@/lib/server/community/publish';
import { checkPublishing, LEVEL_BODY_BYTES } from '@/lib/server/http/level-forms';
import { readReplay, unlistedField } from '@/lib/server/http/level-forms';
import { provenLevel } from '@/lib/server/community/view';
import { admitWrite, readForm, visitorOf } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'id'>) =>
  json(await provenLevel((await params).id, await visitorOf(request))),
);

export const PUT = route(async (request: Request, { params }: Segments<'id'>) => {
  checkPublishing();
  const visitor = await admitWrite(request);
  const revision = await readReplay(request, LEVEL_BODY_BYTES);
  return json(await revise((await params).id, revision, visitor));
});

export const PATCH = route(async (request: Request, { params }: Segments<'id'>) => {
  const visitor = await admitWrite(request);
  const { unlisted } = await readForm(request, v.object({ unlisted: unlistedField }));
  return json(await relist((await params).id, unlisted, visitor));
});

export const DELETE = route(async (request: Request, { params }: Segments<'id'>) => {
  const { id } = await params;
  await withdraw(id, await admitWrite(request));
  return json({ id });
});
