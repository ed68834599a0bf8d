/** A level's elements as SVG, in level pixels. The game, its thumbnails and the editor all use this. */

import { memo, useId, type CSSProperties, type ReactElement } from 'react';
import { useSay } from '@/lib/browser/input/lessons';
import { ABOUT } from '@/lib/games/windows/about';
import { sizeOf, type Element, type Level, type Style } from '@/lib/games/windows/format/level';
import styles from '../windows.module.css';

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

/** The texture of sticky boxes, so that colour is not the only signal. Draw it once in each `<svg>`. */
export function GooPattern({ id }: { id: string }): ReactElement {
  return (
    <pattern id={id} width={16} height={16} patternUnits="userSpaceOnUse">
      <rect width={16} height={16} fill="var(--goo)" />
      <circle cx={4} cy={4} r={3} fill="#000" opacity={0.3} />
      <circle cx={12} cy={12} r={2} fill="#000" opacity={0.3} />
      <circle cx={12} cy={4} r={1.2} fill="#fff" opacity={0.55} />
      <circle cx={3} cy={12} r={0.9} fill="#fff" opacity={0.55} />
    </pattern>
  );
}

interface ElementProps {
  readonly element: Element;
  readonly images: Level['images'];
  /** The id of a `GooPattern`. */
  readonly goo: string;
  /** Leaves out a sticky box's edge, which is drawn beneath all the boxes instead. */
  readonly edgeless?: boolean;
}

function Lesson({ text }: { text: string }): string {
  return useSay(ABOUT)(text);
}

function rectOf(element: Element): { x: number; y: number; width: number; height: number } {
  const { x, y, width, height } = sizeOf(element);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** One element. The spawn is not drawn, since the player stands there. */
export const ElementArt = memo(function ElementArt({
  element,
  images,
  goo,
  edgeless = false,
}: ElementProps): ReactElement | null {
  const box = rectOf(element);
  switch (element.kind) {
    case 'box':
      return element.sticky ? (
        <rect
          {...box}
          rx={2}
          fill={`url(#${goo})`}
          className={edgeless ? undefined : styles.gooEdge}
        />
      ) : (
        <>
          <rect {...box} fill="var(--ink)" stroke="var(--ink)" strokeWidth={0.75} />
          <rect {...box} height={Math.min(3, box.height)} fill="var(--paper)" opacity={0.3} />
        </>
      );
    case 'text':
      return (
        <foreignObject {...box} overflow="visible">
          <div className={styles.words} style={{ fontSize: `${element.size}pt` }}>
            <Lesson text={element.content} />
          </div>
        </foreignObject>
      );
    case 'image': {
      const href = images.get(element.image);
      return href ? <image {...box} href={href} preserveAspectRatio="none" /> : null;
    }
    case 'exit':
      return (
        <g transform={`translate(${box.x} ${box.y})`}>
          <circle cx={14} cy={20} r={34} fill="var(--player)" opacity={0.14} />
          <path d="M0 40V14a14 14 0 0 1 28 0V40z" fill="var(--words)" />
          <path d="M4 40V14a10 10 0 0 1 20 0V40z" fill="var(--player)" />
          <path d="M14 11l2 5h5l-4 3.5 1.5 5-4.5-3-4.5 3 1.5-5-4-3.5h5z" fill="var(--paper)" />
        </g>
      );
    case 'spawn':
      return null;
  }
});

const isDecoration = ({ kind }: Element): boolean => kind === 'text' || kind === 'image';

const isSticky = (element: Element): boolean => element.kind === 'box' && element.sticky;

const GLAZE = { width: 83, height: 20 };

/** The gloss that runs down from the top of a sticky box. */
function GlazePattern({ id }: { id: string }): ReactElement {
  return (
    <pattern id={id} {...GLAZE} patternUnits="userSpaceOnUse">
      <path
        d="M0 0H83V6H74q-3 0-3 3a3 3 0 0 1-6 0q0-3-3-3H48q-3 0-3 3v6a4 4 0 0 1-8 0V9q0-3-3-3H20q-3 0-3 3v2a3 3 0 0 1-6 0V9q0-3-3-3H0z"
        fill="color-mix(in srgb, var(--goo) 55%, #fff)"
      />
    </pattern>
  );
}

/** Decorations go behind everything that matters to play. Sticky boxes that touch share one edge. */
export const Artwork = memo(function Artwork({ level }: { level: Level }): ReactElement {
  const [goo, glaze] = [useId(), useId()];
  const { elements, images } = level;
  const draw = (element: Element, index: number): ReactElement => (
    <ElementArt key={index} {...{ element, images, goo }} edgeless />
  );
  return (
    <g shapeRendering="geometricPrecision">
      <GooPattern id={goo} />
      <GlazePattern id={glaze} />
      {elements.filter(isDecoration).map(draw)}
      {elements.filter(isSticky).map((element, index) => (
        <rect
          key={index}
          {...rectOf(element)}
          rx={2}
          fill="var(--goo)"
          className={styles.gooEdge}
        />
      ))}
      {elements.filter((each) => !isDecoration(each)).map(draw)}
      {elements
        .filter(isSticky)
        .map(rectOf)
        .map(({ x, y, width, height }, index) => (
          <svg key={index} {...{ x, y, width }} height={Math.min(height, GLAZE.height)}>
            <rect width={width} height={GLAZE.height} fill={`url(#${glaze})`} />
          </svg>
        ))}
    </g>
  );
});
