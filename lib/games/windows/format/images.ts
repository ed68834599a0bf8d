import { quote } from '@/lib/engine/refusal';
import type { Report } from '@/lib/engine/text/report';
import type { XmlNode } from './xml';

/**
 * The allowed image types, by their first bytes. SVG is left out, since it can run script or fetch.
 */
const SIGNATURES: readonly (readonly [type: string, start: RegExp])[] = [
  ['png', /^.PNG\r\n/s],
  ['jpeg', /^\xff\xd8\xff/],
  ['gif', /^GIF8[79]a/],
  ['webp', /^RIFF.{4}WEBP/s],
];

/** A `data:` URL for base64 that holds a PNG, JPEG, GIF or WebP, else null. */
export function imageUrl(base64: string): string | null {
  if (base64.length < 16 || /[^A-Za-z\d+/=]/.test(base64) || base64.slice(0, -2).includes('='))
    return null;
  const start = atob(base64.slice(0, 16).replaceAll('=', 'A'));
  const type = SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
  return type ? `data:image/${type};base64,${base64}` : null;
}

export const base64Of = (url: string): string => url.slice(url.indexOf(',') + 1);

/** The usable images by id. `named` gains every id, so that a bad image is reported only once. */
export function readImages(
  nodes: readonly XmlNode[],
  named: Set<string>,
  report: Report,
): Map<string, string> {
  const images = new Map<string, string>();
  for (const { attributes, text, line } of nodes) {
    const id = attributes.get('id')?.value ?? '';
    const data = (attributes.get('data')?.value ?? text).replace(/^data:[^,]*,|\s/g, '');
    const url = imageUrl(data);
    if (named.has(id)) report.warn(line, `The image ${quote(id)} is here twice; using the first`);
    else if (url) images.set(id, url);
    else {
      const fault = data === '' ? 'is empty' : 'is not a PNG, JPEG, GIF or WebP in base64';
      report.warn(line, `The image ${quote(id)} ${fault}, so it is not shown`);
    }
    named.add(id);
  }
  return images;
}
