import type { CSSProperties, ReactElement } from 'react';
import type { Style } from '@/lib/games/windows/format/level';

/** The level's colours as CSS variables. Everything drawn inside an element with this style uses them. */
export function paletteOf({
  background,
  foreground,
  sticky,
  player,
  fontColor,
}: Style): CSSProperties {
  const colours = {
    '--paper': background,
    '--ink': foreground,
    '--goo': sticky,
    '--player': player,
    '--words': fontColor,
  };
  return colours as CSSProperties;
}

export const GLAZE = { width: 83, height: 20 };

/** A fill from the `Textures` with some id. The glaze is the gloss that runs down a sticky box. */
export const textureOf = (id: string, name: 'goo' | 'glaze' | 'brick'): string =>
  `url(#${id}${name})`;

/** What tells solids apart, so that colour is not the only signal. Draw it once in each `<svg>`. */
export function Textures({ id }: { id: string }): ReactElement {
  return (
    <>
      <pattern id={`${id}goo`} width={16} height={16} patternUnits="userSpaceOnUse">
        <rect width={16} height={16} fill="var(--goo)" />
        <circle cx={4} cy={4} r={3} fill="#000" opacity={0.3} />
        <circle cx={12} cy={12} r={2} fill="#000" opacity={0.3} />
        <circle cx={12} cy={4} r={1.2} fill="#fff" opacity={0.55} />
        <circle cx={3} cy={12} r={0.9} fill="#fff" opacity={0.55} />
      </pattern>
      <pattern id={`${id}glaze`} {...GLAZE} patternUnits="userSpaceOnUse">
        <path
          d="M0 0H83V6H74q-3 0-3 3a3 3 0 0 1-6 0q0-3-3-3H48q-3 0-3 3v6a4 4 0 0 1-8 0V9q0-3-3-3H20q-3 0-3 3v2a3 3 0 0 1-6 0V9q0-3-3-3H0z"
          fill="color-mix(in srgb, var(--goo) 55%, #fff)"
        />
      </pattern>
      <pattern id={`${id}brick`} width={40} height={40} patternUnits="userSpaceOnUse">
        <rect width={40} height={40} fill="color-mix(in srgb, var(--ink) 62%, var(--paper))" />
        <path
          d="M0 0h40v2H0zM0 20h40v2H0zM0 2h2v18H0zM20 22h2v18h-2z"
          fill="var(--ink)"
          opacity={0.4}
        />
        <path d="M4 4h33v2H4zM24 24h16v2H24zM0 24h17v2H0z" fill="#fff" opacity={0.1} />
      </pattern>
    </>
  );
}
