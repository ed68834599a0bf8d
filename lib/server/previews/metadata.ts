import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { PREVIEW_SIZE } from '@/lib/api/previews';
import { ROUTES } from '@/lib/api/routes';
import { Refusal } from '@/lib/engine/refusal';
import { originOf } from '../http/request';
import { Busy } from '../pacing';
import { siteName } from '../settings';
import { Unavailable } from '../storage/faults';
import { subjectOf, type Subject } from './subjects';

/** Undefined where there is nothing to say just now. The page itself then says why. */
const subjectIfAny = (page: readonly string[]): Promise<Subject | undefined> =>
  subjectOf(page).catch((error: unknown) => {
    if ([Refusal, Busy, Unavailable].some((kind) => error instanceof kind)) return undefined;
    throw error;
  });

/**
 * A page's title, and what a chat shows for a link to it. `page` is the segments of its path. One that
 * strangers cannot see, such as a private cup, has `plainTitle` and the hall's picture.
 */
export async function metadataFor(plainTitle: string, ...page: string[]): Promise<Metadata> {
  const origin = originOf(await headers());
  const subject = await subjectIfAny(page);
  const own = subject ? subject.title : plainTitle;
  const path = subject ? `/${page.map(encodeURIComponent).join('/')}` : ROUTES.hall;
  const image = { url: origin + ROUTES.preview(path), type: 'image/png', ...PREVIEW_SIZE };
  const about = subject && { description: subject.description };
  return {
    title: { absolute: own ? `${own} · ${siteName()}` : siteName() },
    ...about,
    openGraph: { title: own ?? siteName(), ...about, siteName: siteName(), images: [image] },
    twitter: { card: 'summary_large_image' },
  };
}
