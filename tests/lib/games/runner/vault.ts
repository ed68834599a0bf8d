import { rankedSeed, readCourse } from '@/lib/engine/course';
import { eachTick, parseInputs } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { underRules } from '@/lib/engine/versions';
import { runner } from '@/lib/games/runner';
import { CELL } from '@/lib/games/runner/tuning';

/** A level drawn with `.` for air. The keys of `header` become its header lines. */
export function levelText(picture, { seconds = -1, ...header } = {}) {
  const rows = picture.trim().split(/\s+/);
  const fields = Object.entries(header).map((field) => field.join(': '));
  const grid = rows.map((row) => row.replaceAll('.', ' '));
  return [...fields, `${rows.length} ${rows[0].length} ${seconds}`, ...grid, ''].join('\n');
}

export const classicText = (picture, header = {}) =>
  levelText(picture, { symbols: 'classic', ...header });

export const stateOf = (entity) => entity.chartState.snapshot.state;
export const cellOf = ({ x, y }) => [x / CELL, y / CELL];

/** A run under way, driven by inputs alone. */
class Vault {
  /** Every cue so far. */
  cues = [];

  constructor(files, setup, rules?) {
    const course = underRules(runner, readCourse(runner, files), rules);
    this.world = runner.start(course, { seed: rankedSeed(course), ...setup });
  }

  /** The runner's column and row. */
  get at() {
    return cellOf(this.world.player);
  }
  get state() {
    return stateOf(this.world.player);
  }
  get lives() {
    return runner.status(this.world).lives;
  }
  get enemy() {
    return this.world.enemies[0];
  }
  get coins() {
    const { coins, grid } = this.world;
    return [...coins.keys()]
      .filter((index) => coins[index])
      .map((index) => Object.values(grid.cellAt(index)));
  }

  heard(type) {
    return this.cues.filter((cue) => cue.type === type).length;
  }

  play(inputs, afterEachTick = () => {}) {
    for (const input of eachTick(parseInputs(inputs, runner.buttons))) {
      if (this.world.outcome !== 'playing') break;
      advance(runner, this.world, input);
      this.cues.push(...this.world.cues);
      afterEachTick(this);
    }
    return this;
  }

  /** Holds an input until something is so, and gives the ticks that it took. */
  until(isSo, input = 'idle') {
    for (let ticks = 0; ticks < 3000; ticks++, this.play(input)) if (isSo(this)) return ticks;
    throw new Error(`It never came about: ${isSo}`);
  }
}

export const house = (picture, header, setup) =>
  new Vault({ 'a.txt': levelText(picture, header) }, setup);
/** A classic level under rules version 1. */
export const classic = (picture, header, setup) =>
  new Vault({ 'a.txt': classicText(picture, header) }, setup, 1);
/** A classic level under the newest rules, which play by steps. */
export const stepped = (picture, header, setup) =>
  new Vault({ 'a.txt': classicText(picture, header) }, setup);

export function campaign(...texts) {
  const files = Object.fromEntries(texts.map((text, index) => [`${index}.txt`, text]));
  const plays = Object.keys(files).map((name) => `play: ${name}`);
  return new Vault({ ...files, 'campaign.txt': ['game: runner', ...plays].join('\n') });
}
