import type { Animation } from '@/components/stage/animation';
import type { Picture } from '@/components/stage/bitmap';

export function loop(ticksPerFrame: number, pictures: readonly Picture[]): Animation {
  // A picture that is held for several frames stays one piece of art, so it is not drawn again.
  const arts = new Map([...new Set(pictures)].map((picture) => [picture, picture.art()]));
  const [first, ...rest] = pictures.flatMap((picture) => arts.get(picture) ?? []);
  if (!first) throw new Error('An animation needs a frame');
  return { frames: [first, ...rest], ticksPerFrame };
}

export function once(ticksPerFrame: number, pictures: readonly Picture[]): Animation {
  return { ...loop(ticksPerFrame, pictures), once: true };
}
