/** Tiny dungeons, and a player for them. */

import { readCourse } from '@/lib/engine/course';
import { eachTick, parseInputs } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { underRules } from '@/lib/engine/versions';
import { giselda } from '@/lib/games/giselda';

const FILLING = 'w~LSGudlr%&+-:';

/**
 * Draws an area in tiles of the hero's size, 5 columns by 3 rows, with `.` for floor and spaces
 * between the rows. Walls, water, doors, pegs and exits fill their tile; the rest stand at its centre.
 */
export function area(tiles: string): string {
  const draw = (tile, isMiddle) => {
    if (FILLING.includes(tile)) return tile.repeat(5);
    return isMiddle && tile !== '.' ? `  ${tile}  ` : '     ';
  };
  return tiles
    .split(' ')
    .flatMap((row) =>
      [false, true, false].map((isMiddle) => [...row].map((tile) => draw(tile, isMiddle)).join('')),
    )
    .join('\n');
}

/** A walled area. A jelly in a cell of its own below keeps it from being won by accident. */
export function room(tiles: string, { keeper = true } = {}): string {
  const rows = tiles.split(' ');
  const wall = 'w'.repeat(rows[0]!.length + 2);
  return area(
    [wall, ...rows.map((row) => `w${row}w`), wall, ...(keeper ? ['wJw', 'www'] : [])].join(' '),
  );
}

export const stateOf = (entity) => entity.chartState.snapshot.state;

export class TinyRun {
  readonly world;
  readonly cues: string[] = [];

  constructor(files, { seed = 1, invincible = false, rules = undefined } = {}) {
    const course = readCourse(giselda, typeof files === 'string' ? { 'area.txt': files } : files);
    this.world = giselda.start(underRules(giselda, course, rules), { seed, invincible });
  }

  get hero() {
    return this.world.hero;
  }

  get monster() {
    return this.world.monsters[0];
  }

  /** The hero's centre, in cells. */
  get at() {
    const { x, y } = giselda.status(this.world).player;
    return [x, y];
  }

  get lives() {
    return giselda.status(this.world).lives;
  }

  play(inputs: string): this {
    for (const input of eachTick(parseInputs(inputs, giselda.buttons))) {
      if (this.world.outcome !== 'playing') break;
      advance(giselda, this.world, input);
      this.cues.push(...this.world.cues.map(({ type }) => type));
    }
    return this;
  }

  /** Plays some inputs again and again until a test passes, and gives the ticks that it took. */
  until(isDone: () => unknown, inputs = 'idle'): number {
    const began = this.world.tick;
    for (let turn = 0; !isDone(); turn++) {
      if (turn > 3000) throw new Error(`It never happened: ${isDone}`);
      this.play(inputs);
    }
    return this.world.tick - began;
  }

  count(cue: string): number {
    return this.cues.filter((each) => each === cue).length;
  }
}

/** A run in one room, by a hero who starts with some items. */
export const withKit = (kit: string, tiles: string, options = {}): TinyRun =>
  new TinyRun({ '0-0.txt': room(tiles), 'dungeon.txt': `kit: ${kit}` }, options);

/** One text for a dungeon, from its areas' tiles and its `dungeon.txt`. */
export function dungeon(areas: Record<string, string>, notes = ''): string {
  const parts = Object.entries(areas).map(([name, tiles]) => `[${name}.txt]\n${area(tiles)}\n`);
  return `[dungeon.txt]\n${notes}\n${parts.join('')}`;
}

/** The files of a campaign that plays some dungeons in order. */
export function campaign(...dungeons: string[]): Record<string, string> {
  const named = dungeons.map((text, index) => [`level${index}.txt`, text]);
  const plays = named.map(([name]) => `play: ${name}`);
  return Object.fromEntries([['campaign.txt', ['game: giselda', ...plays].join('\n')], ...named]);
}
