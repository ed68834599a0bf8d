import type { ReactElement } from 'react';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { INK } from '../art/print';
import { Text } from '../art/Text';
import { knownRooms, MAP_ACCENTS, mapOf } from '../hud/map';
import { centred, PAGE } from './page';

const SPACE = { row: 10, columns: PAGE.columns - 4, rows: 15 };
/** In areas. A larger map would be too small to read, so it shows this much round the hero. */
const MOST = { across: 17, down: 12 };
const LARGEST_SCALE = 1.8;

const MARKS = [
  [/@/, '@ you'],
  [/!/, '! boss'],
  [/\d/, '1 dungeon'],
  [/\+/, '+ won'],
  [/G/, 'G Giselda'],
  [/L/, 'L lock'],
  [/\*/, '* treasure'],
  [/>/, '> stairs'],
  [/\(/, '( ) not visited'],
] as const;

const spanOf = (places: readonly number[]): number => Math.max(...places) - Math.min(...places) + 1;

/** What the marks on a map mean, in lines that fit the page. */
function keyTo(map: string): string[] {
  const lines: string[] = [];
  for (const [mark, meaning] of MARKS) {
    if (!mark.test(map)) continue;
    const longer = `${lines.at(-1)}  ${meaning}`;
    if (lines.length > 0 && longer.length <= SPACE.columns) lines.splice(-1, 1, longer);
    else lines.push(meaning);
  }
  return lines;
}

/** Every known area, as large as fits, over the key to its marks. */
export function FullMap({ world }: { world: GiseldaWorld }): ReactElement {
  const rooms = knownRooms(world);
  const across = Math.min(MOST.across, spanOf(rooms.map(({ area }) => area.east)));
  const down = Math.min(MOST.down, spanOf(rooms.map(({ area }) => area.north)));
  const map = mapOf(world, across, down, rooms);
  const [columns, rows] = [map.indexOf('\n'), map.split('\n').length];
  const scale = Math.min(LARGEST_SCALE, SPACE.columns / columns, SPACE.rows / rows);
  return (
    <>
      <Text
        text={map}
        label={`Map of ${rooms.length} ${rooms.length === 1 ? 'area' : 'areas'}`}
        column={(PAGE.columns - columns * scale) / 2}
        row={SPACE.row + (SPACE.rows - rows * scale) / 2}
        scale={scale}
        ink={INK.grey}
        accents={MAP_ACCENTS}
      />
      {keyTo(map).map((line, index) => (
        <Text
          key={line}
          text={line}
          column={centred(line)}
          row={SPACE.row + SPACE.rows + 1.15 * index}
          ink={INK.grey}
          accents={MAP_ACCENTS}
        />
      ))}
    </>
  );
}
