/** The level as the whiteboard draws it, in level pixels. */

import { memo, useId, type ReactElement } from 'react';
import type { Bounds } from '@/lib/editor/camera';
import { layerOf, meets } from '@/lib/editor/games/windows/picking';
import { pieceOf } from '@/lib/editor/games/windows/pieces';
import { GRID } from '@/lib/editor/games/windows/snapping';
import { boundsOf, sizeOf, type Element, type Level } from '@/lib/games/windows/format/level';
import { ElementArt, type ElementProps } from '@/components/games/windows/art/ElementArt';
import { Textures } from '@/components/games/windows/art/textures';
import styles from './editor.module.css';
import { windowFrame } from './frame';

/** With more elements in view than this, they are too small for detail and are drawn in bulk. */
export const CROWD = 1200;
/** The grid's dots are never closer than this on the surface. */
const DOT_GAP = 16;
const BULK_FILLS = {
  text: 'var(--words)',
  image: 'var(--words)',
  box: 'var(--ink)',
  sticky: 'var(--goo)',
  wall: 'var(--ink)',
  note: '#ffe66d',
  spikes: '#ff4d4d',
};

export function outline(elements: readonly Element[]): string {
  return elements
    .map(sizeOf)
    .map(
      ({ x, y, width, height }) =>
        `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`,
    )
    .join('');
}

/** The game's own art, and stand-ins for what the game does not draw. */
export function PieceArt({ element, images, textures }: ElementProps): ReactElement {
  const { x, y, width, height } = sizeOf(element);
  if (element.kind === 'spawn') {
    return (
      <g transform={`translate(${x - width / 2} ${y - height / 2})`} data-piece="spawn">
        <path d="M2 0h12v2h2v16h-2v4h2v2h-6v-6H6v4h2v2H2v-6H0V2h2z" fill="var(--player)" />
        <path d="M4 4h4v6H4zM10 4h4v6h-4z" fill="#fff" />
        <path d="M6 6h2v4H6zM12 6h2v4h-2z" fill="#15121f" />
      </g>
    );
  }
  const isEmpty = element.kind === 'image' && !images.has(element.image);
  const isBlank = element.kind === 'text' && element.content.trim() === '';
  return (
    <g data-piece={pieceOf(element)}>
      {(isEmpty || isBlank) && <path className={styles.empty} d={outline([element])} />}
      {element.kind === 'frame' && <path className={styles.least} d={outline([element])} />}
      {isEmpty && (
        <path
          transform={`translate(${x} ${y}) scale(${Math.min(width, height) / 32})`}
          d="M-10 7l6-9 5 6 3-3 6 6zM5-8a2.5 2.5 0 1 0 .01 0z"
          fill="var(--words)"
          opacity={0.4}
        />
      )}
      <ElementArt {...{ element, images, textures }} />
    </g>
  );
}

function Dots({ area, scale }: { area: Bounds; scale: number }): ReactElement {
  const id = useId();
  const gap = GRID * 2 ** Math.max(0, Math.ceil(Math.log2(DOT_GAP / (GRID * scale))));
  const size = 2 / scale;
  const { left, top, right, bottom } = area;
  return (
    <>
      <pattern
        id={id}
        x={-size / 2}
        y={-size / 2}
        width={gap}
        height={gap}
        patternUnits="userSpaceOnUse"
      >
        <rect width={size} height={size} fill="var(--words)" opacity={0.2} />
      </pattern>
      <rect x={left} y={top} width={right - left} height={bottom - top} fill={`url(#${id})`} />
    </>
  );
}

function WindowFrame({ level, scale }: { level: Level; scale: number }): ReactElement {
  const { x, y, width, height } = windowFrame(level);
  const [left, top] = [x - width / 2, y - height / 2];
  const whole = boundsOf(level.elements);
  const scrolls = whole.left < left || whole.top < top;
  return (
    <g className={styles.frame}>
      <rect x={left} y={top} {...{ width, height }} />
      {width * scale > 160 && (
        <text transform={`translate(${left} ${top}) scale(${1 / scale})`} y={-6}>
          {scrolls ? 'The game’s window, which scrolls' : 'The game’s window'}
        </text>
      )}
    </g>
  );
}

/** How many of a crowd are drawn together. A gesture redraws only the batches that it changes. */
const BATCH = 500;

const Bulk = memo(
  function Bulk({ elements }: { elements: readonly Element[] }): ReactElement[] {
    return Object.entries(BULK_FILLS).map(([piece, fill]) => (
      <path
        key={piece}
        d={outline(elements.filter((each) => pieceOf(each) === piece))}
        fill={fill}
        opacity={piece === 'text' || piece === 'image' ? 0.25 : 1}
        shapeRendering="optimizeSpeed"
      />
    ));
  },
  (a, b) => isSameList(a.elements, b.elements),
);

interface Props {
  readonly elements: readonly Element[];
  readonly images: Level['images'];
  readonly area: Bounds;
}

const isSameList = (a: readonly Element[], b: readonly Element[]): boolean =>
  a.length === b.length && a.every((each, place) => each === b[place]);

export const Pieces = memo(
  function Pieces({ elements, images, area }: Props): ReactElement {
    const textures = useId();
    const visible = [...elements.entries()].filter(([, element]) => meets(element, area));
    const crowded = visible.length > CROWD;
    const detailed = crowded
      ? visible.filter(([, element]) => !(pieceOf(element) in BULK_FILLS))
      : visible;
    return (
      <>
        <Textures id={textures} />
        {crowded &&
          Array.from({ length: Math.ceil(visible.length / BATCH) }, (_, batch) => (
            <Bulk
              key={batch}
              elements={visible.slice(batch * BATCH, (batch + 1) * BATCH).map(([, each]) => each)}
            />
          ))}
        {detailed
          .sort(([, a], [, b]) => layerOf(a) - layerOf(b))
          .map(([index, element]) => (
            <PieceArt key={index} {...{ element, images, textures }} />
          ))}
      </>
    );
  },
  (a, b) => a.images === b.images && a.area === b.area && isSameList(a.elements, b.elements),
);

/** What lies under the pieces. `level` is the one at the history mark, so the frame holds still in a drag. */
export const Ground = memo(function Ground(props: {
  level: Level;
  area: Bounds;
  scale: number;
}): ReactElement {
  return (
    <>
      <Dots {...props} />
      <WindowFrame {...props} />
    </>
  );
});
