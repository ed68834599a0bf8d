/** The parts of a level that never change, as SVG in level pixels. The game and its thumbnails use these. */

import { memo, useId, type ReactElement } from 'react';
import {
  isDecoration,
  isPinned,
  ofKind,
  type Element,
  type Level,
} from '@/lib/games/windows/format/level';
import styles from '../windows.module.css';
import { areaOf } from './area';
import { ElementArt } from './ElementArt';
import { GLAZE, textureOf, Textures } from './textures';

/** What moves with the window. Spikes grow from behind solids, and solids that touch share one edge. */
export const Artwork = memo(function Artwork({ level }: { level: Level }): ReactElement {
  const textures = useId();
  const elements = level.elements.filter((each) => !isPinned(each));
  const sticky = ofKind(elements, 'box').filter((box) => box.sticky);
  const draw = (element: Element, index: number): ReactElement => (
    <ElementArt key={index} {...{ element, textures }} images={level.images} edgeless />
  );
  return (
    <g shapeRendering="geometricPrecision">
      <Textures id={textures} />
      {elements.filter(isDecoration).map(draw)}
      {ofKind(elements, 'spikes').map(draw)}
      {ofKind(elements, 'wall').map((wall, index) => (
        <rect key={index} {...areaOf(wall)} className={styles.brickEdge} />
      ))}
      <g shapeRendering="crispEdges">{ofKind(elements, 'wall').map(draw)}</g>
      {sticky.map((box, index) => (
        <rect key={index} {...areaOf(box)} rx={2} fill="var(--goo)" className={styles.gooEdge} />
      ))}
      {ofKind(elements, 'box').map(draw)}
      {sticky.map(areaOf).map(({ x, y, width, height }, index) => (
        <svg key={index} {...{ x, y, width }} height={Math.min(height, GLAZE.height)}>
          <rect width={width} height={GLAZE.height} fill={textureOf(textures, 'glaze')} />
        </svg>
      ))}
      {ofKind(elements, 'exit').map(draw)}
    </g>
  );
});

/** The elements that `shows` picks, as a level begins. None of them may need a texture. */
export const Overlays = memo(function Overlays(props: {
  level: Level;
  shows: (element: Element) => boolean;
}): ReactElement {
  const { elements, images } = props.level;
  return (
    <g shapeRendering="geometricPrecision">
      {elements.filter(props.shows).map((element, index) => (
        <ElementArt key={index} {...{ element, images }} textures="" />
      ))}
    </g>
  );
});

export const isPinnedInFront = (element: Element): boolean =>
  isPinned(element) && element.kind !== 'popUp';
