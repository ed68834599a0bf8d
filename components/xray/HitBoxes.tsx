import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useStage } from '@/components/stage/stage-context';
import type { Point } from '@/components/stage/viewport';
import type { XRay } from '@/lib/play/x-ray';
import styles from './XRay.module.css';

/** In CSS pixels, whatever the game's scale. */
const LABEL_SIZE = 10;
/** About the width of a character, as a share of its size. */
const ADVANCE = 0.62;

/** Each entity's box and state. A name that would lie on another is left out. */
export function HitBoxes({ xRay, unit }: { xRay: XRay; unit: Point }): ReactElement {
  const { entities, selected } = useStore(xRay.view);
  const size = LABEL_SIZE / useStage().viewport.scale;
  const taken: (Point & { half: number })[] = [];
  const inOrder = entities.toSorted((a, b) => Number(b === selected) - Number(a === selected));
  return (
    <g className={styles.boxes} fontSize={size}>
      {inOrder.map((entity, place) => {
        const { state } = entity.chartState.snapshot;
        const [x, y] = [entity.x / unit.x, entity.y / unit.y];
        const [width, height] = [entity.width / unit.x, entity.height / unit.y];
        const label = {
          x: x + width / 2,
          y: y - size / 3,
          half: (state.length * size * ADVANCE) / 2,
        };
        const isFree = taken.every(
          (other) =>
            Math.abs(other.y - label.y) > size ||
            Math.abs(other.x - label.x) > other.half + label.half,
        );
        if (isFree) taken.push(label);
        return (
          <g
            key={place}
            data-selected={entity === selected}
            onPointerDown={() => xRay.select(entity)}
          >
            <rect {...{ x, y, width, height }} />
            {isFree && (
              <text x={label.x} y={label.y}>
                {state}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
