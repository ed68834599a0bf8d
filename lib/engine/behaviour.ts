import type { AnyStateMachine, ContextFrom, InputFrom } from 'xstate';
import { effect } from '@/machines/effect';
import { Chart, type Action, type Snapshot, type TransitionResult } from './chart';
import type { ConditionOf, EffectOf, EventOf, Names } from './chart-names';
import type { Box } from './collision';
import { cue, type World } from './world';

interface Timer {
  readonly id: string;
  readonly event: string;
  readonly dueTick: number;
}

/** The part of a `Behaviour` that is the same whatever its chart. */
export interface Driver {
  readonly chart: Chart;
  send(entity: Entity, event: string, world: World): boolean;
  wake(entity: Entity, world: World): void;
}

/** Where an entity is in its chart. It is never changed, only replaced, so copies share it. */
export interface ChartState<N extends Names = Names> {
  readonly driver: Driver;
  readonly snapshot: Snapshot<N>;
  /** The tick on which `snapshot.state` was entered. */
  readonly since: number;
  /** Soonest first. */
  readonly timers: readonly Timer[];
}

/** A body with a chart. `N` is `NamesOf` that chart, or of each chart that it may have. */
export interface Entity<N extends Names = Names> extends Box {
  chartState: ChartState<N>;
}

/** One transition of an entity's chart. */
export interface Transition {
  readonly entity: Entity;
  readonly tick: number;
  readonly event: string;
  readonly from: Snapshot;
  readonly to: Snapshot;
}

/** A function for each `effect` that a chart declares. */
export type Effects<M extends AnyStateMachine, E, W> = Readonly<
  Record<EffectOf<M>, (entity: E, world: W) => void>
>;

function schedule(
  running: readonly Timer[],
  actions: readonly Action[],
  tick: number,
): readonly Timer[] {
  let timers = running;
  for (const action of actions) {
    if (action.kind === 'cancel') timers = timers.filter(({ id }) => id !== action.id);
    if (action.kind === 'timer') {
      const timer = { id: action.id, event: action.event, dueTick: tick + action.ticks };
      const place = timers.findLastIndex(({ dueTick }) => dueTick <= timer.dueTick) + 1;
      timers = timers.toSpliced(place, 0, timer);
    }
  }
  return timers;
}

function checkEffects(machine: AnyStateMachine, supplied: Readonly<Record<string, unknown>>): void {
  const { actions } = machine.implementations;
  for (const name of Object.keys({ ...actions, ...supplied })) {
    if (actions[name] === effect && !supplied[name]) {
      throw new Error(`Nothing carries out "${name}" for the chart "${machine.id}"`);
    }
    if (actions[name] !== effect && name in supplied) {
      throw new Error(`The chart "${machine.id}" does not declare "${name}" as an effect`);
    }
  }
}

/**
 * Runs one chart for any number of entities, in ticks. A chart's `emit` becomes a cue, and each
 * action that it declares as an `effect` is carried out on the world by the function of that name.
 */
export class Behaviour<M extends AnyStateMachine, E extends Entity, W extends World> {
  readonly chart: Chart;
  private readonly effects: Readonly<Record<string, (entity: E, world: W) => void>>;

  /** Throws if the chart cannot run on ticks, or if `effects` are not just those it declares. */
  constructor(machine: M, effects: NoInfer<Effects<M, E, W>>) {
    this.chart = new Chart(machine);
    this.effects = effects;
    checkEffects(machine, effects);
  }

  /**
   * Starts the chart for a body, with the first state's timers running. The body is in no world yet,
   * so the first state may have no effect or cue: put those on the event that made the entity.
   */
  create(body: Omit<E, 'chartState'>, tick: number, input?: InputFrom<M>): E {
    const { snapshot, actions } = this.chart.start(input);
    if (actions.some(({ kind }) => kind === 'effect' || kind === 'cue')) {
      throw new Error(`The first state of "${this.chart.machine.id}" cannot act on the world`);
    }
    const timers = schedule([], actions, tick);
    const chartState: ChartState = { driver: this as Driver, snapshot, since: tick, timers };
    // With the spread first, V8 may give each entity a shape of its own.
    return { chartState, ...body } as E;
  }

  /** Sends the chart an event, and returns whether that changed its snapshot or ran an action. */
  send(entity: E, event: EventOf<M>, world: W): boolean {
    const { snapshot } = entity.chartState;
    const result = this.chart.next(snapshot, event);
    if (result.snapshot === snapshot && result.actions.length === 0) return false;
    this.apply(entity, event, result, world);
    return true;
  }

  /** Fires the timers that are due. Call it once a tick. */
  wake(entity: E, world: W): void {
    for (;;) {
      const { driver, snapshot, since, timers } = entity.chartState;
      const timer = timers[0];
      if (!timer || timer.dueTick > world.tick) return;
      entity.chartState = { driver, snapshot, since, timers: timers.slice(1) };
      this.apply(entity, timer.event, this.chart.next(snapshot, timer.event), world);
    }
  }

  /** Whether a state of this chart is active, or has this tag. */
  is(entity: E, condition: ConditionOf<M>): boolean {
    return entity.chartState.snapshot.active.has(condition);
  }

  context(entity: E): ContextFrom<M> {
    return entity.chartState.snapshot.xstate.context as ContextFrom<M>;
  }

  private apply(entity: E, event: string, { snapshot, actions }: TransitionResult, world: W): void {
    const before = entity.chartState;
    const timers = schedule(before.timers, actions, world.tick);
    const since = snapshot.state === before.snapshot.state ? before.since : world.tick;
    // The chart state is set first, because an effect may send this entity another event.
    entity.chartState = { driver: before.driver, snapshot, since, timers };
    world.journal?.push({ entity, tick: world.tick, event, from: before.snapshot, to: snapshot });

    for (const action of actions) {
      if (action.kind === 'cue') cue(world, action.name, entity);
      if (action.kind === 'effect') this.effects[action.name]?.(entity, world);
    }
  }
}

/** An entry in a table of behaviours with different charts. */
export type AnyBehaviour<E extends Entity, W extends World> = Pick<
  Behaviour<AnyStateMachine, E, W>,
  'create'
> &
  Driver;

/** Allows no name at all for an entity whose type does not say which charts it may have. */
type Checked<Name extends string> = string extends Name ? never : Name;

/** `Behaviour.is`, for whichever chart the entity has. */
export function is<N extends Names>(
  entity: Entity<N>,
  condition: Checked<N['condition']>,
): boolean {
  return entity.chartState.snapshot.active.has(condition);
}

/** `Behaviour.send`, for whichever chart the entity has. */
export function send<N extends Names>(
  entity: Entity<N>,
  event: Checked<N['event']>,
  world: World,
): boolean {
  return entity.chartState.driver.send(entity, event, world);
}

/** `Behaviour.wake`, for whichever chart the entity has. */
export function wake(entity: Entity, world: World): void {
  const { driver, timers } = entity.chartState;
  if (timers.length > 0) driver.wake(entity, world);
}

/** Holds an entity's chart still for one tick, so that its timers come due a tick later. */
export function holdStill(entity: Entity): void {
  const { driver, snapshot, since, timers } = entity.chartState;
  const later = timers.map(({ id, event, dueTick }) => ({ id, event, dueTick: dueTick + 1 }));
  entity.chartState = { driver, snapshot, since: since + 1, timers: later };
}

/** The entity's innermost active state, in the first region where its chart is parallel. */
export const stateOf = <N extends Names>({ chartState }: Entity<N>): N['state'] =>
  chartState.snapshot.state;

/** How many ticks an entity has been in that state. */
export const ticksInState = ({ chartState }: Entity, tick: number): number =>
  tick - chartState.since;

export const isDone = ({ chartState }: Entity): boolean => chartState.snapshot.done;

/** The entities whose charts have not finished: the same array, if that is all of them. */
export function stillGoing<E extends Entity>(entities: E[]): E[] {
  for (const entity of entities) {
    if (isDone(entity)) return entities.filter((each) => !isDone(each));
  }
  return entities;
}
