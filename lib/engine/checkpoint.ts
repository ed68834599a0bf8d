/** A world as text, so that a long run continues without playing all of its inputs again. */

import type { StateValue } from 'xstate';
import type { ChartState, Driver } from './behaviour';
import type { World } from './world';

/** What a game must say of its worlds, for them to be written and read. */
export interface Checkpoints<W extends World> {
  /** Raise it when a world's fields or a chart's names change. A checkpoint of another version is not read. */
  readonly version: number;
  /** All that a run's worlds point to and never change. `start` is its first world. */
  sharedBy(start: W): readonly object[];
  /** One for each of its charts. No chart may have a history state. */
  readonly behaviours: readonly Driver[];
  /** The classes of the other instances that a world may hold. Each is made from its `toJSON()`. */
  readonly classes: readonly (new (json: never) => { toJSON(): unknown })[];
}

interface SavedChartState extends Pick<ChartState, 'since' | 'timers'> {
  readonly chart: string;
  readonly value: StateValue;
  readonly context: object;
}

/** Stands for a value that JSON cannot hold. */
type Stand =
  | { readonly $: 'shared'; readonly index: number }
  | { readonly $: 'instance'; readonly index: number; readonly json: unknown }
  | { readonly $: 'bytes'; readonly bytes: number[] }
  | { readonly $: 'infinity' }
  | ({ readonly $: 'chart' } & SavedChartState);

export function writeCheckpoint<W extends World>(
  { version, sharedBy, classes }: Checkpoints<W>,
  world: W,
): string {
  const shared = new Map<unknown, number>(sharedBy(world).map((each, index) => [each, index]));
  function standIn(this: Record<string, unknown>, key: string, json: unknown): unknown {
    const value = this[key];
    if (value === Infinity) return { $: 'infinity' };
    if (shared.has(value)) return { $: 'shared', index: shared.get(value) };
    if (value instanceof Uint8Array) return { $: 'bytes', bytes: [...value] };
    const index = classes.findIndex((each) => value instanceof each);
    if (index >= 0) return { $: 'instance', index, json };
    if (key !== 'chartState') return json;
    const { driver, snapshot, since, timers } = value as ChartState;
    const state = snapshot.xstate as Pick<SavedChartState, 'value' | 'context'>;
    return {
      $: 'chart',
      chart: driver.chart.machine.id,
      value: state.value,
      context: state.context,
      since,
      timers,
    };
  }
  return JSON.stringify([version, { ...world, cues: [], journal: undefined }], standIn);
}

function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('The checkpoint is of another course');
  return value;
}

/** Throws if the text is not a checkpoint of this version. */
export function readCheckpoint<W extends World>(
  { version, sharedBy, behaviours, classes }: Checkpoints<W>,
  start: W,
  text: string,
): W {
  const shared = sharedBy(start);
  function revive(_: string, json: unknown): unknown {
    const stand = json as Stand | null;
    switch (stand?.$) {
      case 'infinity':
        return Infinity;
      case 'shared':
        return found(shared[stand.index]);
      case 'bytes':
        return Uint8Array.from(stand.bytes);
      case 'instance':
        return new (found(classes[stand.index]))(stand.json as never);
      case 'chart': {
        const driver = found(behaviours.find(({ chart }) => chart.machine.id === stand.chart));
        const { value, context, since, timers } = stand;
        return { driver, snapshot: driver.chart.resolve(value, context), since, timers };
      }
      default:
        return json;
    }
  }
  const [written, world] = JSON.parse(text, revive) as [number, W];
  if (written !== version) throw new Error('The checkpoint is of another version');
  return { ...start, ...world };
}
