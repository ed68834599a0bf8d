import type {
  AnyStateMachine,
  ContextFrom,
  EventFromLogic,
  InputFrom,
  StateValueFrom,
  TagsFrom,
} from 'xstate';
import { effect } from '@/machines/effect';
import { Chart, type Snapshot, type Action, type TransitionResult } from './chart';
import type { Box } from './collision';
import { cue, type World } from './world';

interface Timer {
  readonly id: string;
  readonly event: string;
  readonly dueTick: number;
}

/** Where an entity is in its chart. It is never changed, only replaced, so copies share it. */
export interface ChartState {
  readonly snapshot: Snapshot;
  /** The tick on which `snapshot.state` was entered. */
  readonly since: number;
  /** Soonest first. */
  readonly timers: readonly Timer[];
}

export interface Entity extends Box {
  chartState: ChartState;
}

/** One answer of an entity's chart. */
export interface Transition {
  readonly entity: Entity;
  readonly tick: number;
  readonly event: string;
  readonly from: Snapshot;
  readonly to: Snapshot;
}

type Names<Value> = Value extends string
  ? Value
  : { [Key in keyof Value & string]: Key | Names<Value[Key]> }[keyof Value & string];

/** The name of any state of a chart, or any of its tags. */
export type Condition<M extends AnyStateMachine> = Names<StateValueFrom<M>> | TagsFrom<M>;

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
      timers = [...timers, timer].sort((a, b) => a.dueTick - b.dueTick);
    }
  }
  return timers;
}

/**
 * Runs one chart for any number of entities, in ticks. A chart's `emit` becomes a cue, and each
 * action that it declares as an `effect` is carried out on the world by the function of that name.
 */
export class Behaviour<M extends AnyStateMachine, E extends Entity, W extends World> {
  readonly chart: Chart;

  constructor(
    machine: M,
    private readonly effects: Readonly<Record<string, (entity: E, world: W) => void>>,
  ) {
    this.chart = new Chart(machine);
    for (const [name, action] of Object.entries(machine.implementations.actions)) {
      if (action === effect && !effects[name]) {
        throw new Error(`Nothing carries out "${name}" for the chart "${machine.id}"`);
      }
    }
  }

  /**
   * Gives a body its chart state, with the first state's timers running. The body is in no world yet, so a
   * chart whose first state has an effect or a cue is a mistake: put those on the event that made it.
   */
  create(body: Omit<E, 'chartState'>, tick: number, input?: InputFrom<M>): E {
    const { snapshot, actions } = this.chart.start(input);
    if (actions.some(({ kind }) => kind === 'effect' || kind === 'cue')) {
      throw new Error(`The first state of "${this.chart.machine.id}" cannot act on the world`);
    }
    const chartState: ChartState = { snapshot, since: tick, timers: schedule([], actions, tick) };
    return { ...body, chartState } as E;
  }

  /** Tells the chart what happened, and says whether the chart had an answer. */
  send(entity: E, event: EventFromLogic<M>['type'], world: W): boolean {
    const result = this.chart.next(entity.chartState.snapshot, event);
    if (result.snapshot === entity.chartState.snapshot && result.actions.length === 0) return false;
    this.apply(entity, event, result, world);
    return true;
  }

  /** Fires the timers that are due. Call it once a tick. */
  wake(entity: E, world: W): void {
    for (;;) {
      const { chartState } = entity;
      const timer = chartState.timers[0];
      if (!timer || timer.dueTick > world.tick) return;
      entity.chartState = { ...chartState, timers: chartState.timers.slice(1) };
      this.apply(entity, timer.event, this.chart.next(chartState.snapshot, timer.event), world);
    }
  }

  is(entity: E, condition: Condition<M>): boolean {
    return entity.chartState.snapshot.active.has(condition);
  }

  context(entity: E): ContextFrom<M> {
    return entity.chartState.snapshot.xstate.context as ContextFrom<M>;
  }

  private apply(entity: E, event: string, { snapshot, actions }: TransitionResult, world: W): void {
    const before = entity.chartState;
    const timers = schedule(before.timers, actions, world.tick);
    const since = snapshot.state === before.snapshot.state ? before.since : world.tick;
    // The chart state is settled first, because an effect may send this entity another event.
    entity.chartState = { snapshot, since, timers };
    world.journal?.push({ entity, tick: world.tick, event, from: before.snapshot, to: snapshot });

    for (const action of actions) {
      if (action.kind === 'cue') cue(world, action.name, entity);
      if (action.kind === 'effect') this.effects[action.name]?.(entity, world);
    }
  }
}

export const isDone = ({ chartState }: Entity): boolean => chartState.snapshot.done;

/** The entities whose charts have not finished: the same array, if that is all of them. */
export function stillGoing<E extends Entity>(entities: E[]): E[] {
  return entities.some(isDone) ? entities.filter((entity) => !isDone(entity)) : entities;
}
