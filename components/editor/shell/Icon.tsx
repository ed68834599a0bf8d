import type { ReactElement } from 'react';

/** Strokes on a 20 x 20 grid. */
const ICONS = {
  back: 'M12 4l-6 6 6 6',
  open: 'M2.5 15.5v-11h5l2 2h6v2.5M2.5 15.5l2.5-6.5h13l-2.5 6.5z',
  save: 'M3.5 3.5h10l3 3v10h-13zM6.5 3.5v4h6v-4M6.5 16.5v-5h7v5',
  export: 'M10 3v9M6 8.5l4 4 4-4M3.5 13v3.5h13V13',
  dice: 'M3.5 3.5h13v13h-13zM7 7v.1M13 7v.1M10 10v.1M7 13v.1M13 13v.1',
  add: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  undo: 'M7 4L3.5 7.5 7 11M4 7.5h8a4.2 4.2 0 0 1 0 8.4H8',
  redo: 'M13 4l3.5 3.5L13 11M16 7.5H8a4.2 4.2 0 0 0 0 8.4h4',
  play: 'M6 4l10 6-10 6z',
  flag: 'M5 17.5V3M5 3.5h10l-2.5 3.5 2.5 3.5H5',
  help: 'M7 7.3a3 3 0 1 1 4.4 2.7c-.9 .5-1.4 1-1.4 2.2M10 15.8v.1',
  close: 'M5 5l10 10M15 5L5 15',
  pan: 'M10 2.5v15M2.5 10h15M7.5 5L10 2.5 12.5 5M7.5 15l2.5 2.5 2.5-2.5M5 7.5L2.5 10 5 12.5M15 7.5l2.5 2.5-2.5 2.5',
  pointer: 'M4.5 3l11.5 6.5-5 1.5-2.2 5z',
  draw: 'M10 15H3V4h13v5M15 12v6M12 15h6',
  fit: 'M3 7.5V3h4.5M12.5 3H17v4.5M17 12.5V17h-4.5M7.5 17H3v-4.5',
  magnet: 'M4 3.5h4V10a2 2 0 0 0 4 0V3.5h4V10a6 6 0 0 1-12 0zM4 7h4M12 7h4',
  duplicate: 'M7 7h10v10H7zM3 13V3h10M12 10v4M10 12h4',
  copy: 'M7 7h10v10H7zM3 13V3h10',
  paste: 'M7 4.5H4v13h12v-13h-3M7 2.5h6V6H7z',
  delete: 'M3.5 5.5h13M8 3h4M5.5 5.5l.7 11.5h7.6l.7-11.5M8.7 9v5M11.3 9v5',
  front: 'M10 17V7M6 11l4-4 4 4M4 3.5h12',
  behind: 'M10 3v10M6 9l4 4 4-4M4 16.5h12',
  share: 'M8.5 11.5l3-3M9 6l1.6-1.6a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.6 1.6a3.5 3.5 0 0 1-5-5L6 9',
  publish: 'M10 2.5a7.5 7.5 0 1 0 .01 0zM2.5 10h15M10 2.5c-4 4-4 11 0 15M10 2.5c4 4 4 11 0 15',
  route: 'M3 16.5h8a2.5 2.5 0 0 0 0-5H7a2.5 2.5 0 0 1 0-5h3M13.5 8.5v-6l4 1.8-4 1.8',
  brush: 'M3 17l1-4L13.5 3.5l3 3L7 16zM11.5 5.5l3 3',
  line: 'M5.5 14.5l9-9M3 14.5h2.5V17H3zM14.5 3H17v2.5h-2.5z',
  rectangle: 'M3 4.5h14v11H3zM3 10l5.5-5.5M3 15.5l11-11M8.5 15.5L17 7M14 15.5l3-3',
  outline: 'M3 4.5h14v11H3z',
  fill: 'M7 2.5l7 7-6 6-5.5-5.5L8.5 4M3 10h10.5M16.5 12.5c-2 3-1 4.5 0 4.5s2-1.5 0-4.5',
  eraser: 'M7 16.5l-4-4 9-9 5 5-8 8zM7 8.5l5 5M9 16.5h8',
  picker:
    'M3 17l.5-3L11 6.5 13.5 9 6 16.5zM9.5 5l5.5 5.5M11.5 6l2.3-2.3a1.8 1.8 0 0 1 2.5 2.5L14 8.5',
  select: 'M3 6V3h3M14 3h3v3M17 14v3h-3M6 17H3v-3M9 3h2M9 17h2M3 9v2M17 9v2',
  cut: 'M6.5 13L14 3M13.5 13L6 3M5 12.5a2.3 2.3 0 1 0 .01 0zM15 12.5a2.3 2.3 0 1 0 .01 0z',
  up: 'M4 12.5l6-6 6 6',
  down: 'M4 7.5l6 6 6-6',
  good: 'M4 10.5l4 4 8-9',
  warning: 'M10 3l8 13.5H2zM10 8.5v3M10 14v.1',
  error: 'M10 2.5a7.5 7.5 0 1 0 .01 0zM7.5 7.5l5 5M12.5 7.5l-5 5',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg
      viewBox="0 0 20 20"
      width={20}
      height={20}
      fill="none"
      stroke="currentColor"
      strokeWidth={1.7}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={ICONS[name]} />
    </svg>
  );
}
