import type { Level, Placed } from '@/lib/games/windows/format/level';
import { add, changeSelected, withImage, type WindowsWork } from './document';
import { PIECES } from './pieces';
import { shifted, SMALLEST } from './transform';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An image file that has been read. Its size is in its own pixels. */
export interface Picture extends Size {
  readonly name: string;
  readonly url: string;
}

/** A dropped picture is shrunk to fit in this, in level pixels. */
const DROP_SIZE: Size = { width: 240, height: 240 };

/** The most desk pixels across and down at which each image is drawn. */
export function usedSizes({ elements, zoom }: Level): Map<string, Size> {
  const sizes = new Map<string, Size>();
  for (const element of elements) {
    if (element.kind !== 'image') continue;
    const { width = 0, height = 0 } = sizes.get(element.image) ?? {};
    sizes.set(element.image, {
      width: Math.max(width, Math.ceil(element.width * zoom)),
      height: Math.max(height, Math.ceil(element.height * zoom)),
    });
  }
  return sizes;
}

export function withoutSpareImages(level: Level): Level {
  const used = usedSizes(level);
  return { ...level, images: new Map([...level.images].filter(([id]) => used.has(id))) };
}

function fitted({ width, height }: Size, room: Size, most = Infinity): Size {
  const scale = Math.min(room.width / width, room.height / height, most);
  const scaled = (length: number): number => Math.max(Math.round(length * scale), SMALLEST);
  return { width: scaled(width), height: scaled(height) };
}

export function addPicture(work: WindowsWork, picture: Picture, at: Placed): WindowsWork {
  const [next, image] = withImage(work, picture.name, picture.url);
  const element = { ...PIECES.image, ...fitted(picture, DROP_SIZE, 1), image };
  return add(next, [shifted(element, { x: Math.round(at.x), y: Math.round(at.y) })]);
}

/** Shows a picture in the selected images. An empty frame closes in to the picture's shape. */
export function setPicture(work: WindowsWork, picture: Picture): WindowsWork {
  const [next, image] = withImage(work, picture.name, picture.url);
  return changeSelected(next, (element) => {
    if (element.kind !== 'image') return element;
    const isEmpty = !work.doc.images.has(element.image);
    return { ...element, ...(isEmpty && fitted(picture, element)), image };
  });
}
