import type { CSSProperties, ReactElement } from 'react';
import { useStore } from 'zustand';
import { addArea, beside, boardAt, link, removeArea, SIDES } from '@/lib/editor/grid/areas';
import type { Areas } from '@/lib/editor/grid/format';
import type { Cell } from '@/lib/editor/grid/grid';
import { boardOf, levelOf } from '@/lib/editor/grid/pack';
import { CommandButton } from '../CommandButton';
import { Fields, Row, SwitchField } from '../fields';
import styles from './grid.module.css';
import type { Studio } from './look';

/** How far the map reaches each way from the area in hand, which is always in its middle. */
const REACH = { x: 3, y: 2 };

/** The level's map. A square is an area to turn to, and a plus adds one with a door to it. */
export function AreaPanel<S>({
  studio,
  areas,
}: {
  studio: Studio<S>;
  areas: Areas<S>;
}): ReactElement {
  const { document } = studio.editor;
  const { shown } = useStore(document.store);
  const { boards } = levelOf(shown);
  const here = boardOf(shown);
  const has = (place: Cell): boolean => boardAt(boards, place) >= 0;
  const span = (axis: keyof Cell): number[] =>
    Array.from({ length: 2 * REACH[axis] + 1 }, (_, step) => here.place[axis] + step - REACH[axis]);

  function square(place: Cell): ReactElement | null {
    const index = boardAt(boards, place);
    const board = boards[index];
    const key = `${place.x} ${place.y}`;
    const style: CSSProperties = {
      gridArea: `${place.y - here.place.y + REACH.y + 1} / ${place.x - here.place.x + REACH.x + 1}`,
    };
    const name = areas.nameOf({ ...areas.blank, place });
    if (board) {
      const doors = SIDES.filter((side) => areas.hasDoor(board.grid, side));
      return (
        <button
          key={key}
          type="button"
          style={style}
          aria-label={`Area ${name}`}
          aria-pressed={board === here}
          onClick={() => document.select({ level: shown.selection.level, board: index })}
        >
          {name}
          {doors.map((side) => (
            <i key={side} data-side={side} />
          ))}
        </button>
      );
    }
    if (boards.length >= areas.most || !SIDES.some((side) => has(beside(place, side)))) return null;
    return (
      <button
        key={key}
        type="button"
        style={style}
        aria-label={`Add area ${name}`}
        onClick={() => document.apply((work) => addArea(work, areas, place))}
      >
        +
      </button>
    );
  }

  const remove = {
    label: 'Remove this area',
    run: () => document.apply((work) => removeArea(work, areas)),
  };
  return (
    <Fields title="Map" document={document}>
      <div className={styles.map}>
        {span('y').flatMap((y) => span('x').map((x) => square({ x, y })))}
      </div>
      {SIDES.filter((side) => has(beside(here.place, side)) || areas.hasDoor(here.grid, side)).map(
        (side) => (
          <SwitchField
            key={side}
            label={`Door to the ${side}`}
            value={areas.hasDoor(here.grid, side)}
            onChange={(isOpen) => document.apply((work) => link(work, areas, side, isOpen))}
          />
        ),
      )}
      {boards.length > 1 && (
        <Row>
          <CommandButton command={remove} icon="delete" look="labelled" />
        </Row>
      )}
    </Fields>
  );
}
