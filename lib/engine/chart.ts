import {
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type StateValue,
} from 'xstate';
import { checkChart, isAfterEvent, isTickCount } from './chart-check';
import type { Names } from './chart-names';

/** How many snapshots one chart keeps. */
const CACHE_CAPACITY = 10_000;

/** One of the things that a transition asks for, in the order that the chart gives them. */
export type Action =
  | { readonly kind: 'effect' | 'cue'; readonly name: string }
  | { readonly kind: 'cancel'; readonly id: string }
  | {
      readonly kind: 'timer';
      readonly id: string;
      readonly event: string;
      readonly ticks: number;
    };

/** A chart's states, context and history at one moment. Entities and worlds share snapshots. */
export interface Snapshot<N extends Names = Names> {
  readonly xstate: AnyMachineSnapshot;
  /** Two snapshots of a chart behave alike if their keys are equal. */
  readonly key: string;
  /** The innermost active state, in the first region where the chart is parallel. */
  readonly state: N['state'];
  /** The name of every active state, and their tags. */
  readonly active: ReadonlySet<N['condition']>;
  readonly done: boolean;
  /** The cached transitions from this snapshot, by event. */
  readonly results: Map<string, TransitionResult>;
}

export interface TransitionResult {
  /** The very snapshot that the transition began from, if it changed nothing. */
  readonly snapshot: Snapshot;
  readonly actions: readonly Action[];
}

interface XStateAction {
  readonly type: string;
  readonly params?: {
    readonly id?: string;
    readonly sendId?: string;
    readonly delay?: unknown;
    readonly event?: { readonly type: string };
  };
}

function stateNames(value: StateValue | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([name, inner]) => [name, ...stateNames(inner)]);
}

function firstLeaf(value: StateValue | undefined): string {
  return typeof value === 'string' ? value : firstLeaf(Object.values(value ?? { '': '' })[0]);
}

/** Where each history state would lead. Two snapshots that differ in this have different futures. */
function historyOf({ historyValue }: AnyMachineSnapshot): string[] {
  return Object.entries(historyValue)
    .flatMap(([history, nodes]) => nodes.map(({ id }) => `${history} ${id}`))
    .sort();
}

/** JSON tells all of these apart. It writes every `Set` as `{}`, and `NaN` as `null`. */
const isScalar = (value: unknown): boolean =>
  value === null ||
  typeof value === 'string' ||
  typeof value === 'boolean' ||
  Number.isFinite(value);

/**
 * Computes a statechart's transitions, and caches them by snapshot and event, because XState's
 * `transition()` costs more than a whole tick may. So events have no payload, and a context holds
 * only scalars. The results are pure: worlds share the cache, and emptying it changes no run.
 */
export class Chart {
  private readonly snapshots = new Map<string, Snapshot>();
  private readonly starts = new Map<string, TransitionResult>();

  /** Throws if the machine uses anything that cannot run on ticks. */
  constructor(
    readonly machine: AnyStateMachine,
    private readonly capacity = CACHE_CAPACITY,
  ) {
    checkChart(machine);
  }

  start(input?: unknown): TransitionResult {
    const key = input === undefined ? 'null' : JSON.stringify(input);
    const known = this.starts.get(key);
    if (known) return known;
    const result = this.toResult(initialTransition(this.machine, input));
    if (this.starts.size >= this.capacity) this.starts.clear();
    this.starts.set(key, result);
    return result;
  }

  next(from: Snapshot, event: string): TransitionResult {
    const known = from.results.get(event);
    if (known) return known;
    const result = from.done
      ? { snapshot: from, actions: [] }
      : this.toResult(transition(this.machine, from.xstate, { type: event }), from);
    from.results.set(event, result);
    return result;
  }

  /** The snapshot that has these states and this context. It throws if the chart has no such states. */
  resolve(value: StateValue, context: object): Snapshot {
    return this.toResult([this.machine.resolveState({ value, context }), []]).snapshot;
  }

  /** The snapshots in the cache. Tests use them to find states that no play reaches. */
  reached(): Snapshot[] {
    return [...this.snapshots.values()];
  }

  private toResult(
    [xstate, actions]: [AnyMachineSnapshot, readonly XStateAction[]],
    from?: Snapshot,
  ): TransitionResult {
    // `initialTransition` reports a throwing action in the snapshot instead of throwing.
    if (xstate.status === 'error') {
      throw new Error(`The chart "${this.machine.id}" failed`, { cause: xstate.error });
    }
    const key = JSON.stringify([xstate.value, xstate.context, historyOf(xstate)]);
    this.checkSnapshot(xstate);
    return {
      snapshot: key === from?.key ? from : (this.snapshots.get(key) ?? this.add(key, xstate)),
      actions: actions.flatMap((action) => this.toActions(action, xstate)),
    };
  }

  /** Refuses what `checkChart` cannot see, because it is inside a function of the chart. */
  private checkSnapshot(xstate: AnyMachineSnapshot): void {
    if (Object.keys(xstate.children as object).length > 0) {
      throw this.refusal(xstate, 'spawns an actor, which cannot run on ticks');
    }
    for (const [name, value] of Object.entries(xstate.context as object)) {
      if (isScalar(value)) continue;
      throw this.refusal(xstate, `has "${name}" in its context, which is not a scalar`);
    }
  }

  private toActions({ type, params = {} }: XStateAction, xstate: AnyMachineSnapshot): Action[] {
    const event = params.event?.type ?? '';
    switch (type) {
      case 'xstate.raise':
        // A raise without a delay is listed too, but XState has already run it.
        if (params.delay === undefined && !isAfterEvent(event)) return [];
        if (!isTickCount(params.delay)) {
          throw this.refusal(xstate, `has "${event}" due in ${String(params.delay)} ticks`);
        }
        return [{ kind: 'timer', id: params.id ?? event, event, ticks: params.delay }];
      case 'xstate.cancel':
        return [{ kind: 'cancel', id: params.sendId ?? '' }];
      case 'xstate.emit':
        return [{ kind: 'cue', name: event }];
      default:
        return [{ kind: 'effect', name: type }];
    }
  }

  private refusal({ value }: AnyMachineSnapshot, problem: string): Error {
    const state = firstLeaf(value as StateValue);
    return new Error(`In the chart "${this.machine.id}", the state "${state}" ${problem}`);
  }

  private add(key: string, xstate: AnyMachineSnapshot): Snapshot {
    if (this.snapshots.size >= this.capacity) this.empty();
    const value = xstate.value as StateValue;
    const snapshot = {
      xstate,
      key,
      state: firstLeaf(value),
      active: new Set([...stateNames(value), ...(xstate.tags as Set<string>)]),
      done: xstate.status === 'done',
      results: new Map<string, TransitionResult>(),
    };
    this.snapshots.set(key, snapshot);
    return snapshot;
  }

  /** Entities keep their snapshots, so those are unlinked too, or one would keep all the others. */
  private empty(): void {
    for (const { results } of this.snapshots.values()) results.clear();
    this.snapshots.clear();
    this.starts.clear();
  }
}
