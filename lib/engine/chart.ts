import {
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type StateValue,
} from 'xstate';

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

/** An interned snapshot: equal state, context and history are the same object, shared by every world. */
export interface Snapshot {
  readonly xstate: AnyMachineSnapshot;
  /** The innermost active state, in the first region where the chart is parallel. */
  readonly state: string;
  /** The name of every active state, and their tags. */
  readonly active: ReadonlySet<string>;
  readonly done: boolean;
  /** The answers so far, by event. */
  readonly results: Map<string, TransitionResult>;
}

export interface TransitionResult {
  readonly snapshot: Snapshot;
  readonly actions: readonly Action[];
}

interface ChartAction {
  readonly type: string;
  readonly params?: {
    readonly id?: string;
    readonly sendId?: string;
    readonly delay?: unknown;
    readonly event?: { readonly type: string };
  };
}

function toActions({ type, params = {} }: ChartAction): Action[] {
  const event = params.event?.type ?? '';
  switch (type) {
    case 'xstate.raise':
      // A raise without a delay is listed too, but XState has already run it.
      if (typeof params.delay !== 'number') return [];
      return [{ kind: 'timer', id: params.id ?? event, event, ticks: params.delay }];
    case 'xstate.cancel':
      return [{ kind: 'cancel', id: params.sendId ?? '' }];
    case 'xstate.emit':
      return [{ kind: 'cue', name: event }];
    default:
      return [{ kind: 'effect', name: type }];
  }
}

function stateNames(value: StateValue | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([name, inner]) => [name, ...stateNames(inner)]);
}

function firstLeaf(value: StateValue | undefined): string {
  return typeof value === 'string' ? value : firstLeaf(Object.values(value ?? { '': '' })[0]);
}

/** Where each history state would lead. Two snapshots that differ in this have different futures. */
function remembered({ historyValue }: AnyMachineSnapshot): string[] {
  return Object.entries(historyValue)
    .flatMap(([history, nodes]) => nodes.map(({ id }) => `${history} ${id}`))
    .sort();
}

/**
 * Asks a statechart each question once. XState's pure `transition()` costs more than a whole tick
 * may, so answers are kept by (snapshot, event). That needs a small, finite context and events without
 * payloads. The cache holds pure results only, so worlds can share it.
 */
export class Chart {
  private readonly snapshots = new Map<string, Snapshot>();
  private readonly starts = new Map<string, TransitionResult>();

  constructor(readonly machine: AnyStateMachine) {}

  start(input?: unknown): TransitionResult {
    const key = JSON.stringify(input ?? null);
    const result = this.starts.get(key) ?? this.toResult(initialTransition(this.machine, input));
    this.starts.set(key, result);
    return result;
  }

  next(snapshot: Snapshot, event: string): TransitionResult {
    const known = snapshot.results.get(event);
    if (known) return known;
    const result = snapshot.done
      ? { snapshot, actions: [] }
      : this.toResult(transition(this.machine, snapshot.xstate, { type: event }));
    snapshot.results.set(event, result);
    return result;
  }

  /** The snapshots that some entity has been in. Tests use it to find states that no play reaches. */
  reached(): Snapshot[] {
    return [...this.snapshots.values()];
  }

  private toResult([xstate, executable]: [
    AnyMachineSnapshot,
    readonly ChartAction[],
  ]): TransitionResult {
    // `initialTransition` reports a throwing action in the snapshot instead of throwing.
    if (xstate.status === 'error') {
      throw new Error(`The chart "${this.machine.id}" failed`, { cause: xstate.error });
    }
    return { snapshot: this.intern(xstate), actions: executable.flatMap(toActions) };
  }

  private intern(xstate: AnyMachineSnapshot): Snapshot {
    const value = xstate.value as StateValue;
    const key = JSON.stringify([value, xstate.context, remembered(xstate)]);
    const snapshot = this.snapshots.get(key) ?? {
      xstate,
      state: firstLeaf(value),
      active: new Set([...stateNames(value), ...(xstate.tags as Set<string>)]),
      done: xstate.status === 'done',
      results: new Map<string, TransitionResult>(),
    };
    this.snapshots.set(key, snapshot);
    return snapshot;
  }
}
