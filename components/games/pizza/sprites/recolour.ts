import type { Art } from '@/components/stage/pixel-art';

export const recoloured = (art: Art, change: (colour: string) => string): Art => ({
  ...art,
  paths: art.paths.map(({ colour, d }) => ({ colour: change(colour), d })),
});
