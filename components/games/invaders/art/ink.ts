/** Six-digit hex, so that two more digits make any of them translucent. */
export const INK = {
  black: '#020308',
  white: '#f2fbff',
  steel: '#a9bcd6',
  slate: '#7084ad',
  red: '#ff5468',
  pink: '#ff74dc',
  blue: '#52d2ff',
  yellow: '#ffe35a',
  orange: '#ff9a44',
  green: '#5cf2a0',
} as const;

/**
 * The arcade machine's coloured overlay, from the top. Band edges fall between the horde's rows.
 */
export const BANDS = [
  { top: 32, bottom: 60, colour: INK.red },
  { top: 60, bottom: 92, colour: INK.pink },
  { top: 92, bottom: 124, colour: INK.blue },
  { top: 124, bottom: 156, colour: INK.yellow },
  { top: 156, bottom: 188, colour: INK.orange },
  { top: 188, bottom: 240, colour: INK.green },
] as const;

export function bandColour(y: number): string {
  return BANDS.find(({ bottom }) => y < bottom)?.colour ?? INK.green;
}
