import { record, type Hold, type Input } from '@/lib/engine/input';
import { Refusal } from '@/lib/engine/refusal';

/** On a tape, this takes one tick and begins the level again. */
export const RESTART: Input = -1;

const WORD = /^(-1|[0-9a-z]{1,6})(?:\*([1-9]\d{0,5}))?$/;
const INPUT_BITS = 30;

/** All that one racer has pressed in a round, a tick at a time, failed tries included. */
export class Tape {
  length = 0;
  private readonly inputs: Int32Array;

  constructor(readonly mostTicks: number) {
    this.inputs = new Int32Array(mostTicks);
  }

  at(tick: number): Input {
    return this.inputs[tick] ?? 0;
  }

  /** Adds a tick, and gives its input back. */
  push(input: Input): Input {
    if (this.length < this.mostTicks) this.inputs[this.length++] = input;
    return input;
  }

  /** The tick on which the try that is under way at `end` began, or `earliest` if that is later. */
  tryStart(end: number = this.length, earliest = 0): number {
    return earliest + this.inputs.subarray(earliest, end).lastIndexOf(RESTART) + 1;
  }

  holds(from: number, to: number = this.length): Hold[] {
    const holds: Hold[] = [];
    for (let tick = from; tick < to; tick++) record(holds, this.at(tick));
    return holds;
  }

  /** A stretch as text, such as `2*60 y*12`: inputs in base 36, which keeps a drag to six letters. */
  write(from: number, to: number = this.length): string {
    return this.holds(from, to)
      .map(({ input, ticks }) => input.toString(36) + (ticks > 1 ? `*${ticks}` : ''))
      .join(' ');
  }

  /**
   * Takes in what `write` gave, passing over the ticks that it has. It says false, and takes nothing,
   * if ticks before `from` are missing.
   */
  read(from: number, text: string): boolean {
    if (from > this.length) return false;
    let tick = from;
    for (const word of text.split(' ')) {
      const [, digits = '', ticks = '1'] = WORD.exec(word) ?? [];
      const input = Number.parseInt(digits, 36);
      if (!(input < 1 << INPUT_BITS)) throw new Refusal('malformed', 'The inputs cannot be read');
      tick = Math.min(tick + Number(ticks), this.mostTicks);
      this.inputs.fill(input, this.length, tick);
      this.length = Math.max(this.length, tick);
    }
    return true;
  }
}
