/** A level's thumbnail, as an SVG file that needs no browser to draw it. */

import { renderToStaticMarkup } from 'react-dom/server';
import { loadGameWithView } from '@/components/games';
import { Picture } from '@/components/stage/Picture';
import type { Size } from '@/components/stage/viewport';
import type { PicturedLevel } from '@/lib/api/previews';
import { readCourse } from '@/lib/engine/course';
import { withPlainColours } from './plain-colours';

export interface LevelPicture {
  /** A data URL. */
  readonly src: string;
  /** A CSS background to put behind it. */
  readonly background: string;
}

export async function pictureOf(
  { game: id, text }: PicturedLevel,
  size: Size,
): Promise<LevelPicture> {
  const { game, view } = await loadGameWithView(id);
  const course = text && readCourse(game, text.files, text.index);
  if (course) await view.prepare?.(course);
  const markup = renderToStaticMarkup(
    course ? view.thumbnail(course) : <Picture art={view.title} />,
  );

  const [, declarations = ''] = /^<svg[^>]* style="([^"]*)"/.exec(markup) ?? [];
  const style = new Map(
    declarations.split(';').map((each) => each.split(':', 2) as [string, string]),
  );
  const svg = withPlainColours(markup, style)
    // An author's own image may be of any size once unpacked, and text would need the host's fonts.
    .replace(/<(image|text|foreignObject)\b.*?<\/\1>/gs, '')
    .replace(
      '<svg',
      `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}"`,
    );
  return {
    src: `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`,
    background: style.get('background') ?? '#0b0816',
  };
}
