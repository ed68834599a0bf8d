import { centreX } from '@/lib/engine/collision';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { eachTick, parseInputs } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { invaders } from '@/lib/games/invaders';
import { timesOf } from '@/lib/games/invaders/raid/chain';
import { canFire, weaponOf } from '@/lib/games/invaders/raid/gun';

export const CLASSIC = '33333333333 22222222222 22222222222 11111111111 11111111111';

/** A stage whose rows are parted by spaces. It has no bombs, bunkers or saucer unless asked. */
export function stageText(rows, settings = {}) {
  const header = Object.entries({ bombs: 0, bunkers: 0, saucer: 'no', ...settings });
  const lines = header.map((field) => field.join(': '));
  return [...lines, 'formation:', ...rows.split(' '), ''].join('\n');
}

export const stateOf = (entity) => entity?.chartState.snapshot.state ?? 'gone';
export const isIn = (entity, state) => entity.chartState.snapshot.active.has(state);

/** A run under way, driven by inputs alone. */
class Battle {
  /** Every cue so far, with its tick. */
  cues = [];

  constructor(course, setup) {
    this.world = invaders.start(course, { seed: rankedSeed(course), ...setup });
  }

  get x() {
    return centreX(this.world.cannon);
  }
  get state() {
    return stateOf(this.world.cannon);
  }
  get lives() {
    return invaders.status(this.world).lives;
  }
  get first() {
    return this.world.invaders[0];
  }
  get shot() {
    return this.world.shots.find(({ kind }) => kind === 'shot');
  }
  get bombs() {
    return this.world.shots.filter(({ kind }) => kind !== 'shot');
  }

  ticksOf(type) {
    return this.cues.filter((cue) => cue.type === type).map(({ tick }) => tick);
  }

  play(inputs) {
    this.trace(inputs, () => null);
    return this;
  }

  /** Plays, and lists what `read` sees after each tick. */
  trace(inputs, read) {
    const seen = [];
    for (const input of eachTick(parseInputs(inputs, invaders.buttons))) {
      if (this.world.outcome !== 'playing') break;
      advance(invaders, this.world, input);
      this.cues.push(...this.world.cues.map((cue) => ({ ...cue, tick: this.world.tick })));
      seen.push(read(this.world));
    }
    return seen;
  }

  /** Holds some buttons, or those that a function picks each tick, until a test passes. */
  until(goal, buttons = 'idle') {
    while (!goal(this.world)) {
      if (this.world.outcome !== 'playing' || this.world.tick > 100_000) {
        throw new Error(`The run never reached ${goal}`);
      }
      this.play(typeof buttons === 'string' ? buttons : buttons());
    }
    return this;
  }

  untilCue(type, buttons = 'idle') {
    this.play(typeof buttons === 'string' ? buttons : buttons());
    return this.until(({ cues }) => cues.some((cue) => cue.type === type), buttons);
  }

  toward(x) {
    return x === this.x ? 'idle' : x < this.x ? 'left' : 'right';
  }

  moveTo(x) {
    return this.until(
      () => this.x === x,
      () => this.toward(x),
    );
  }

  /** Whether a shot fired now would lead to a cue, found by trying it in a copy. */
  wouldCause(...types) {
    if (this.shot) return false;
    const trial = invaders.copy(this.world);
    const [{ input }] = parseInputs('fire', invaders.buttons);
    advance(invaders, trial, input);
    while (trial.outcome === 'playing' && trial.shots.some(({ kind }) => kind === 'shot')) {
      advance(invaders, trial, 0);
    }
    return trial.cues.some(({ type }) => types.includes(type));
  }

  /** Waits at `x` for a shot that is sure to lead to a cue, and plays until it has. */
  snipe(type, x = this.x) {
    this.until(
      () => this.wouldCause(type),
      () => this.toward(x),
    );
    return this.play('fire').until(() => !this.shot);
  }

  /** Shoots invaders, never missing, until a test passes. */
  fightUntil(goal) {
    return this.until(goal, () => {
      if (this.world.tick % 2 === 0 && this.wouldCause('killed', 'cracked')) return 'fire';
      const { horde, invaders: left } = this.world;
      if (left.length <= 1) return this.toward(112);
      const lead = Math.round((216 - this.first.y) / 2 / left.length);
      return this.toward(centreX(this.first) + (isIn(horde, 'right') ? lead : -lead));
    });
  }
}

export function battle(rows, { invincible, ...settings } = {}) {
  return new Battle(readCourse(invaders, { 'stage.txt': stageText(rows, settings) }), {
    invincible,
  });
}

/** A playlist of stages, in order. */
export function campaign(...texts) {
  const stages = texts.map((text, index) => [`stage${index}.txt`, text]);
  const playlist = ['game: invaders', ...stages.map(([name]) => `play: ${name}`)].join('\n');
  const files = { 'campaign.txt': playlist, ...Object.fromEntries(stages) };
  return new Battle(readCourse(invaders, files));
}

/** A trace without its repeats. */
export const changes = (trace) => trace.filter((each, index) => each !== trace[index - 1]);

/** The differences between neighbours. */
export const gaps = (numbers) => numbers.slice(1).map((each, index) => each - numbers[index]);

/** A raid. Each wave is its words, a colon and its rows, as in `'loop roll: MMM WWW'`. */
export function raidText(waves, settings = {}) {
  const header = Object.entries({ bombs: 0, dives: 25, ...settings }).map((each) =>
    each.join(': '),
  );
  const blocks = [waves].flat().flatMap((wave) => {
    const [words, rows] = wave.includes(':') ? wave.split(':') : ['', wave];
    return [`wave: ${words}`, ...rows.trim().split(' ')];
  });
  return [...header, ...blocks, ''].join('\n');
}

class Raid extends Battle {
  get raid() {
    return this.world.raid;
  }
  get times() {
    return timesOf(this.raid);
  }
  get weapon() {
    return weaponOf(this.raid);
  }
  get sparks() {
    return this.world.shots.filter(({ kind }) => kind === 'spark');
  }
  /** The raiders that are left, by the first letters of their names. */
  get left() {
    return this.raid.raiders.map(({ breed }) => breed.name[0]).join('');
  }

  formUp() {
    return this.until(({ raid }) => raid.raiders.every((each) => isIn(each, 'ranked')));
  }

  /** Presses a button, and waits for what it fired to land. */
  press(button) {
    return this.play(`${button} idle`).until(
      (world) => canFire(world) && world.shots.every(({ kind }) => kind === 'spark'),
    );
  }

  /** Follows something until the cannon is right under it, and then presses a button. */
  shoot(target, button = 'fire') {
    const gap = () => centreX(target) - this.x;
    const isSwaying = () => isIn(this.world.horde, 'marching');
    const lead = () => (isSwaying() ? (isIn(this.world.horde, 'right') ? 4 : -4) : 0);
    this.until(
      () => Math.abs(gap() + lead()) <= 1,
      () => this.toward(centreX(target) + lead()),
    );
    return this.press(button);
  }

  /** Shoots the lowest raider of each name in turn, the leftmost first. */
  kill(...names) {
    for (const name of names) {
      const named = this.raid.raiders.filter(({ breed }) => breed.name === name);
      this.shoot(named.sort((a, b) => b.y - a.y || a.x - b.x)[0]);
    }
    return this;
  }

  miss() {
    return this.until(() => this.x === 14, 'left').press('fire');
  }
}

export function raid(waves, { invincible, ...settings } = {}) {
  return new Raid(readCourse(invaders, { 'raid.txt': raidText(waves, settings) }), { invincible });
}
