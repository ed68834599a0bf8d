import { eachTick, type Hold, type Input } from '@/lib/engine/input';

/** Another run's inputs, by tick. More may arrive while it is being played. */
export class InputStream {
  private readonly inputs: Input[] = [];

  constructor(holds: readonly Hold[] = []) {
    this.append(holds);
  }

  append(holds: readonly Hold[]): void {
    for (const input of eachTick(holds)) this.inputs.push(input);
  }

  /** The input that follows some ticks of play, or undefined if it has not arrived. */
  after(ticks: number): Input | undefined {
    return this.inputs[ticks];
  }
}
