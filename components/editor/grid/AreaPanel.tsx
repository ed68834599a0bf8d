import type { CSSProperties, ReactElement } from 'react';
import { useStore } from 'zustand';
import { addArea, areaAt, beside, link, removeArea, SIDES } from '@/lib/editor/grid/areas';
import type { AreaMap } from '@/lib/editor/grid/format';
import type { Cell } from '@/lib/editor/grid/grid';
import { currentArea, levelOf } from '@/lib/editor/grid/pack';
import { CommandButton } from '../shell/CommandButton';
import { Fields, Row, SwitchField } from '../shell/fields';
import styles from './grid.module.css';
import type { GridContext } from './look';

/** How far the map reaches each way from the current area, which is always in its middle. */
const REACH = { x: 3, y: 2 };

/** The level's map. A square is an area to turn to, and a plus adds one with a door to it. */
export function AreaPanel<S>({
  context,
  map,
}: {
  context: GridContext<S>;
  map: AreaMap<S>;
}): ReactElement {
  const { document } = context.editor;
  const { shown } = useStore(document.store);
  const { areas } = levelOf(shown);
  const here = currentArea(shown);
  const has = (place: Cell): boolean => areaAt(areas, place) >= 0;
  const span = (axis: keyof Cell): number[] =>
    Array.from({ length: 2 * REACH[axis] + 1 }, (_, step) => here.place[axis] + step - REACH[axis]);

  function square(place: Cell): ReactElement | null {
    const index = areaAt(areas, place);
    const area = areas[index];
    const key = `${place.x} ${place.y}`;
    const style: CSSProperties = {
      gridArea: `${place.y - here.place.y + REACH.y + 1} / ${place.x - here.place.x + REACH.x + 1}`,
    };
    const name = map.nameOf({ ...map.blank, place });
    if (area) {
      const doors = SIDES.filter((side) => map.hasDoor(area.grid, side));
      return (
        <button
          key={key}
          type="button"
          style={style}
          aria-label={`Area ${name}`}
          aria-pressed={area === here}
          onClick={() => document.select({ level: shown.selection.level, area: index })}
        >
          {name}
          {doors.map((side) => (
            <i key={side} data-side={side} />
          ))}
        </button>
      );
    }
    if (areas.length >= map.most || !SIDES.some((side) => has(beside(place, side)))) return null;
    return (
      <button
        key={key}
        type="button"
        style={style}
        aria-label={`Add area ${name}`}
        onClick={() => document.apply((work) => addArea(work, map, place))}
      >
        +
      </button>
    );
  }

  const remove = {
    label: 'Remove this area',
    run: () => document.apply((work) => removeArea(work, map)),
  };
  return (
    <Fields title="Map" document={document}>
      <div className={styles.map}>
        {span('y').flatMap((y) => span('x').map((x) => square({ x, y })))}
      </div>
      {SIDES.filter((side) => has(beside(here.place, side)) || map.hasDoor(here.grid, side)).map(
        (side) => (
          <SwitchField
            key={side}
            label={`Door to the ${side}`}
            value={map.hasDoor(here.grid, side)}
            onChange={(isOpen) => document.apply((work) => link(work, map, side, isOpen))}
          />
        ),
      )}
      {areas.length > 1 && (
        <Row>
          <CommandButton command={remove} icon="delete" look="labelled" />
        </Row>
      )}
    </Fields>
  );
}
