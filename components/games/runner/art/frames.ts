import type { Animation } from '@/components/stage/animation';
import type { Picture } from '@/components/stage/bitmap';

export function loop(ticksPerFrame: number, pictures: readonly Picture[]): Animation {
  const [first, ...rest] = pictures.map((picture) => picture.art());
  if (!first) throw new Error('An animation needs a frame');
  return { frames: [first, ...rest], ticksPerFrame };
}

export function once(ticksPerFrame: number, pictures: readonly Picture[]): Animation {
  return { ...loop(ticksPerFrame, pictures), once: true };
}
