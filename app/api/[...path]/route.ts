import { Refusal } from '@/lib/engine/refusal';
import { route } from '@/lib/server/http/respond';

/** A program that mistypes a path gets an error that it can parse, not the site's 404 page. */
const unknown = route(() => Promise.reject(new Refusal('unknown', 'The API has no such path')));

export { unknown as DELETE, unknown as GET, unknown as PATCH, unknown as POST, unknown as PUT };
