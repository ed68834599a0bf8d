/** Plans a vault: one topic is taught, tested and twisted from the runner's side on, beside a second. */

import { pick, roll, shuffled, type RandomState } from '@/lib/engine/random';
import type { EnemyKind } from '../format/level';
import type { Cell } from '../world/grid';
import { DIGGING_PIECES } from './digging-pieces';
import { layOut, STREET, type Layout } from './layout';
import { FALSE_PIECES, OPEN_PIECES } from './open-pieces';
import type { Job, Piece, Topic } from './piece';
import { ADJECTIVES, TOPICS } from './topics';

/** What a difficulty has. */
interface Grade {
  /** The highest rank of piece. */
  readonly rank: number;
  /** How many pieces are of the second topic, and how many there are in all. */
  readonly seconds: number;
  readonly pieces: number;
  /** Under the house rules, it has up to one more patroller than this instead. */
  readonly guards: number;
  /** How often it plays by the house rules, and how many enemies then roam beside the patrollers. */
  readonly housePercent: number;
  readonly roamers: readonly EnemyKind[];
}

const GRADES: readonly Grade[] = [
  { rank: 1, seconds: 1, pieces: 8, guards: 1, housePercent: 30, roamers: ['wanderer'] },
  { rank: 2, seconds: 2, pieces: 8, guards: 1, housePercent: 25, roamers: ['hunter'] },
  { rank: 3, seconds: 2, pieces: 8, guards: 1, housePercent: 25, roamers: ['hunter', 'wanderer'] },
  { rank: 2, seconds: 2, pieces: 8, guards: 2, housePercent: 20, roamers: ['hunter', 'hunter'] },
  { rank: 3, seconds: 3, pieces: 9, guards: 2, housePercent: 0, roamers: [] },
  { rank: 3, seconds: 2, pieces: 9, guards: 3, housePercent: 0, roamers: [] },
  { rank: 3, seconds: 4, pieces: 10, guards: 3, housePercent: 0, roamers: [] },
];

const HOUSE_TOPICS: readonly Topic[] = ['poles', 'terraces', 'closets'];
const DIGGING_TOPICS: readonly Topic[] = ['trapdoors', 'steps', 'seams', 'peeling', 'nuggets'];
const ALL_PIECES = [...DIGGING_PIECES, ...FALSE_PIECES, ...OPEN_PIECES];

/** A level's number chooses its colours. These give each scheme once. */
const NUMBERS = { house: [1, 5, 9], classic: [15, 21, 27, 33, 39, 45] } as const;
/** The board format's symbol for each of the classic format's that differs. */
const BOARD_SYMBOLS: Readonly<Record<string, string>> = {
  '#': '^',
  '@': '#',
  $: '*',
  0: '%',
  '&': '@',
};
const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
/** In columns. No enemy that roams begins nearer to the runner. */
const HEAD_START = 10;

export interface Vault {
  readonly header: Readonly<Record<string, string>>;
  readonly rows: readonly string[];
  readonly jobs: readonly Job[];
}

/** A vault's main topic, and its second. Those that take no digging drop out as it gets harder. */
function pickTopics(dice: RandomState, difficulty: number, isHouse: boolean): [Topic, Topic] {
  const mains: Topic[] = difficulty <= 3 ? [...DIGGING_TOPICS, 'falseFloors'] : [...DIGGING_TOPICS];
  const seconds: Topic[] = [...DIGGING_TOPICS, 'falseFloors'];
  if (difficulty <= 5) seconds.push('poles');
  const main = pick(dice, isHouse ? HOUSE_TOPICS : mains);
  const others = (isHouse ? HOUSE_TOPICS : seconds).filter((topic) => topic !== main);
  return [main, pick(dice, others)];
}

/** Some pieces of a topic, easiest first: one of each rank before any rank has two. */
function lessonIn(dice: RandomState, topic: Topic, rank: number, count: number): Piece[] {
  const known = shuffled(dice, ALL_PIECES).filter(
    (each) => each.topic === topic && each.rank <= rank,
  );
  const firsts = known.filter((each) => known.find((other) => other.rank === each.rank) === each);
  return [...new Set([...firsts, ...known])].slice(0, count).sort((a, b) => a.rank - b.rank);
}

const cellsWith = ({ cells }: Layout, symbol: string): Cell[] =>
  cells.flatMap((line, row) =>
    line.flatMap((each, column) => (each === symbol ? { column, row } : [])),
  );

function put({ cells }: Layout, { column, row }: Cell, symbol: string): void {
  cells[row]?.splice(column, 1, symbol);
}

/** Places for enemies that roam, far from the runner: on the street, and on top of ladders. */
function postsFor(dice: RandomState, layout: Layout, count: number): Cell[] {
  const isFree = ({ column, row }: Cell): boolean => layout.cells[row]?.[column] === '.';
  const tops = cellsWith(layout, 'H').map(({ column, row }) => ({ column, row: row - 1 }));
  const street = [1, 6, 11, 15, 20, 24].map((column) => ({
    column: column + roll(dice, 3),
    row: STREET,
  }));
  const posts = [...tops, ...street].filter(
    (cell) => isFree(cell) && Math.abs(cell.column - layout.start.column) > HEAD_START,
  );
  return shuffled(dice, posts).slice(0, count);
}

function peopleClassic(dice: RandomState, layout: Layout, { guards }: Grade): Vault['header'] {
  for (const cell of [...cellsWith(layout, '0'), ...cellsWith(layout, '+')]) put(layout, cell, '.');
  const { column, row: top } = layout.summit;
  for (let row = 0; row <= top; row++) put(layout, { column, row }, 'S');
  for (const cell of postsFor(dice, layout, guards)) put(layout, cell, '0');
  return { symbols: 'classic', number: `${pick(dice, NUMBERS.classic)}` };
}

function peopleHouse(
  dice: RandomState,
  layout: Layout,
  { guards, roamers }: Grade,
): Vault['header'] {
  for (const cell of shuffled(dice, cellsWith(layout, '0')).slice(guards + 1))
    put(layout, cell, '.');
  const posts = postsFor(dice, layout, roamers.length);
  for (const cell of posts) put(layout, cell, '0');
  const enemies = cellsWith(layout, '0').map(({ column, row }) => {
    const post = posts.findIndex((each) => each.column === column && each.row === row);
    return roamers[post] ?? 'patroller';
  });
  const gifts = cellsWith(layout, '+').map((_, at) => (at === 0 ? 'life' : 'points'));
  const number = `${pick(dice, NUMBERS.house)}`;
  return { symbols: 'floors', number, enemies: enemies.join(' '), gifts: gifts.join(' ') };
}

export function designVault(dice: RandomState, difficulty: number): Vault {
  const grade = GRADES[difficulty - 1] as Grade;
  const isHouse = roll(dice, 100) < grade.housePercent;
  const [main, second] = pickTopics(dice, difficulty, isHouse);
  const rank = grade.rank + Number(isHouse);
  const featured = [
    ...lessonIn(dice, main, rank, 3),
    ...lessonIn(dice, second, rank, grade.seconds),
  ].sort((a, b) => a.rank - b.rank);
  const fillers = shuffled(dice, OPEN_PIECES).filter(
    (each) => !featured.includes(each) && each.rank <= rank + 1,
  );
  const layout = layOut(dice, featured, fillers, grade.pieces + (isHouse ? 2 : 0));
  put(layout, layout.start, '&');
  const people = (isHouse ? peopleHouse : peopleClassic)(dice, layout, grade);

  const has = (topic: Topic): boolean => layout.pieces.some((each) => each.topic === topic);
  const wheres = [main, second].filter(has).map((topic) => TOPICS[topic].where);
  const count = cellsWith(layout, '0').length;
  const [one, many] = isHouse ? ['enemy', 'enemies'] : ['guard', 'guards'];
  const watch = `${COUNTS[count] ?? count} ${count === 1 ? one : many}`;
  const header = {
    name: `${pick(dice, ADJECTIVES)} ${pick(dice, TOPICS[main].nouns)}`,
    about: `Gold ${wheres.join(' and ')}, with ${watch} on watch.`,
    hint: TOPICS[has('falseFloors') ? 'falseFloors' : main].hint,
    ...people,
  };
  const symbolFor = (symbol: string): string =>
    symbol === '.' ? ' ' : (isHouse && BOARD_SYMBOLS[symbol]) || symbol;
  return {
    header,
    rows: layout.cells.map((line) => line.map(symbolFor).join('')),
    jobs: layout.jobs,
  };
}
