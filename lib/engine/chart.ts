import {
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type StateValue,
} from 'xstate';

/** One of the things that a transition asks for, in the order that the chart gives them. */
export type Order =
  | { readonly kind: 'effect' | 'cue'; readonly name: string }
  | { readonly kind: 'cancel'; readonly id: string }
  | {
      readonly kind: 'timer';
      readonly id: string;
      readonly event: string;
      readonly ticks: number;
    };

/** An interned snapshot: equal state, context and history are the same object, shared by every world. */
export interface Mode {
  readonly snapshot: AnyMachineSnapshot;
  /** The innermost active state, in the first region where the chart is parallel. */
  readonly state: string;
  /** The name of every active state, and their tags. */
  readonly active: ReadonlySet<string>;
  readonly done: boolean;
  /** The answers so far, by event. */
  readonly steps: Map<string, Step>;
}

export interface Step {
  readonly mode: Mode;
  readonly orders: readonly Order[];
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

function toOrders({ type, params = {} }: ChartAction): Order[] {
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
 * may, so answers are kept by (mode, event). That needs a small, finite context and events without
 * payloads. The cache holds pure results only, so worlds can share it.
 */
export class Chart {
  private readonly modes = new Map<string, Mode>();
  private readonly starts = new Map<string, Step>();

  constructor(readonly machine: AnyStateMachine) {}

  start(input?: unknown): Step {
    const key = JSON.stringify(input ?? null);
    const step = this.starts.get(key) ?? this.toStep(initialTransition(this.machine, input));
    this.starts.set(key, step);
    return step;
  }

  next(mode: Mode, event: string): Step {
    const known = mode.steps.get(event);
    if (known) return known;
    const step = mode.done
      ? { mode, orders: [] }
      : this.toStep(transition(this.machine, mode.snapshot, { type: event }));
    mode.steps.set(event, step);
    return step;
  }

  /** The modes that some entity has been in. Tests use it to find states that no play reaches. */
  reached(): Mode[] {
    return [...this.modes.values()];
  }

  private toStep([snapshot, actions]: [AnyMachineSnapshot, readonly ChartAction[]]): Step {
    // `initialTransition` reports a throwing action in the snapshot instead of throwing.
    if (snapshot.status === 'error') {
      throw new Error(`The chart "${this.machine.id}" failed`, { cause: snapshot.error });
    }
    return { mode: this.intern(snapshot), orders: actions.flatMap(toOrders) };
  }

  private intern(snapshot: AnyMachineSnapshot): Mode {
    const value = snapshot.value as StateValue;
    const key = JSON.stringify([value, snapshot.context, remembered(snapshot)]);
    const mode = this.modes.get(key) ?? {
      snapshot,
      state: firstLeaf(value),
      active: new Set([...stateNames(value), ...(snapshot.tags as Set<string>)]),
      done: snapshot.status === 'done',
      steps: new Map<string, Step>(),
    };
    this.modes.set(key, mode);
    return mode;
  }
}
