/** Reading and shrinking image files, which takes the browser's decoders. */

import { Refusal } from '@/lib/engine/refusal';
import { usedSizes, type Picture, type Size } from '@/lib/editor/games/windows/images';
import { base64Of, imageUrl } from '@/lib/games/windows/format/images';
import type { Level } from '@/lib/games/windows/format/level';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/gif,image/webp';
/** More than a level may hold, since saving shrinks a picture to its use. */
const MOST_MIB = 32;
const QUALITY = 0.9;

async function decode(src: string): Promise<HTMLImageElement | null> {
  const image = Object.assign(new Image(), { src });
  return image.decode().then(
    () => image,
    () => null,
  );
}

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Tells the kind of image by its content, never by its name. */
export async function readPicture(file: File): Promise<Picture> {
  if (file.size > MOST_MIB * 1024 * 1024) {
    throw new Refusal('too-large', `The image is over the limit of ${MOST_MIB} MiB`);
  }
  const url = imageUrl(base64Of(await dataUrlOf(file)));
  if (!url) throw new Refusal('malformed', 'An image must be a PNG, JPEG, GIF or WebP');
  const image = await decode(url);
  if (!image) throw new Refusal('malformed', 'The image is damaged');
  return { name: file.name, url, width: image.naturalWidth, height: image.naturalHeight };
}

/** The image at no more than `size`, unless it takes fewer bytes as it is. A GIF becomes a PNG. */
async function shrink(url: string, size: Size): Promise<string> {
  const image = await decode(url);
  if (!image) return url;
  const width = Math.min(size.width, image.naturalWidth);
  const height = Math.min(size.height, image.naturalHeight);
  if (width === image.naturalWidth && height === image.naturalHeight) return url;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return url;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  const type = url.slice('data:'.length, url.indexOf(';'));
  const smaller = imageUrl(base64Of(canvas.toDataURL(type, QUALITY)));
  return smaller && smaller.length < url.length ? smaller : url;
}

/** The level with only the images that it shows, each scaled down to its largest use. */
export async function packImages(level: Level): Promise<Level> {
  const sizes = usedSizes(level);
  const images = new Map<string, string>();
  for (const [id, url] of level.images) {
    const size = sizes.get(id);
    if (size) images.set(id, await shrink(url, size));
  }
  return { ...level, images };
}
