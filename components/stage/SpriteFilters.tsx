import type { ReactElement } from 'react';

/** Grey, with less contrast and more light. */
const PALE = '0.23 0.77 0.08 0 0.36';

/**
 * The filters that `stage.module.css` puts on sprites. They are SVG filters because WebKit ignores
 * CSS filter functions inside an `<svg>`. A page holds them once.
 */
export function SpriteFilters(): ReactElement {
  return (
    <svg width={0} height={0} style={{ position: 'absolute' }} aria-hidden>
      <filter id="ghost" colorInterpolationFilters="sRGB">
        <feColorMatrix values={`${PALE} ${PALE} ${PALE} 0 0 0 1 0`} />
      </filter>
      <filter id="outline" x="-50%" y="-50%" width="200%" height="200%">
        <feDropShadow dx={0} dy={0} stdDeviation={0.4} floodColor="#fff" />
        <feDropShadow dx={0} dy={0} stdDeviation={0.4} floodColor="#fff" />
        <feDropShadow dx={0} dy={0} stdDeviation={1} floodColor="#000" />
      </filter>
    </svg>
  );
}
