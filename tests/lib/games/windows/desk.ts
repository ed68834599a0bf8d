import { stateOf } from '@/lib/engine/behaviour';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { eachTick, parseInputs } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { windows } from '@/lib/games/windows';
import { SUB } from '@/lib/games/windows/tuning';

const between =
  (tag, always = '') =>
  (left, top, right, bottom, more = '') =>
    `<${tag} x=${(left + right) / 2} y=${(top + bottom) / 2} width=${right - left} height=${bottom - top} ${always} ${more} />`;
export const plain = between('Box', 'sticky=false');
export const sticky = between('Box', 'sticky=true');
export const wall = between('Wall');
export const note = between('Wall', 'pinned=true');
export const spikes = between('Spikes');
export const button = between('Switch');
export const gate = between('Gate');
export const popUp = between('PopUp');
export const frame = between('Frame');
export const crate = (x, feet = 0) => `<Crate x=${x} y=${feet - 16} />`;

/** The spawn's feet are at (0, 0), so a box whose top is 0 is its floor. */
export function levelText(boxes, { exit = [900, -900], zoom = 1, pinned = false } = {}) {
  const ends = `<PlayerSpawn x=0 y=-12 /><PlayerExit x=${exit[0]} y=${exit[1]} ${pinned ? 'pinned=true ' : ''}/>`;
  return `<Level><Zoom>${zoom}</Zoom><Map>${ends}${boxes.join('')}</Map></Level>`;
}

export const PLAIN_FLOOR = plain(-1000, 0, 1000, 40);
export const FLOOR = wall(-1000, 0, 1000, 40);
export const STICKY_FLOOR = sticky(-1000, 0, 1000, 40);

/** A run under way, driven by inputs alone. */
export class Desk {
  cues = [];
  /** The highest that the player's feet have been. */
  peak = 0;

  constructor(files) {
    const course = readCourse(windows, files);
    this.world = windows.start(course, { seed: rankedSeed(course) });
  }

  get status() {
    return windows.status(this.world);
  }
  get x() {
    return this.status.player.x;
  }
  /** Of the feet, above the spawn's. */
  get height() {
    return -12 - this.status.player.y || 0;
  }
  get state() {
    return this.status.player.state;
  }
  get jumps() {
    return this.status.jumps;
  }
  get window() {
    return [this.world.window.x, this.world.window.y];
  }

  get size() {
    return [this.world.window.width, this.world.window.height];
  }
  /** The middle of each crate, and the height of its underside. */
  get crates() {
    return this.world.crates.map(({ x, y }) => [x / SUB + 16, -32 - y / SUB || 0]);
  }
  get gates() {
    return this.world.gates.map(stateOf);
  }

  heard(type) {
    return this.cues.filter((cue) => cue.type === type).length;
  }

  play(inputs) {
    for (const input of eachTick(parseInputs(inputs, windows.buttons))) {
      if (this.world.outcome !== 'playing') break;
      advance(windows, this.world, input);
      this.cues.push(...this.world.cues);
      this.peak = Math.max(this.peak, this.height);
    }
    return this;
  }

  /** Holds an input until the player is in a state, and gives the ticks that it took. */
  until(state, input = 'idle') {
    for (let ticks = 0; ticks < 1000; ticks++, this.play(input)) {
      if (this.state === state) return ticks;
    }
    throw new Error(`The player was never ${state}`);
  }
}

export const desk = (boxes, options) => new Desk({ 'level.xml': levelText(boxes, options) });
