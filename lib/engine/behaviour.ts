import type {
  AnyStateMachine,
  ContextFrom,
  EventFromLogic,
  InputFrom,
  StateValueFrom,
  TagsFrom,
} from 'xstate';
import { effect } from '@/machines/effect';
import { Chart, type Mode, type Order, type Step } from './chart';
import type { Box } from './collision';
import { cue, type World } from './world';

interface Timer {
  readonly id: string;
  readonly event: string;
  readonly dueTick: number;
}

/** Where an entity is in its chart. It is never changed, only replaced, so copies share it. */
export interface Mind {
  readonly mode: Mode;
  /** The tick on which `mode.state` was entered. */
  readonly since: number;
  /** Soonest first. */
  readonly timers: readonly Timer[];
}

export interface Entity extends Box {
  mind: Mind;
}

/** One answer of an entity's chart. */
export interface Transition {
  readonly entity: Entity;
  readonly tick: number;
  readonly event: string;
  readonly from: Mode;
  readonly to: Mode;
}

type Names<Value> = Value extends string
  ? Value
  : { [Key in keyof Value & string]: Key | Names<Value[Key]> }[keyof Value & string];

/** The name of any state of a chart, or any of its tags. */
export type Condition<M extends AnyStateMachine> = Names<StateValueFrom<M>> | TagsFrom<M>;

function schedule(
  running: readonly Timer[],
  orders: readonly Order[],
  tick: number,
): readonly Timer[] {
  let timers = running;
  for (const order of orders) {
    if (order.kind === 'cancel') timers = timers.filter(({ id }) => id !== order.id);
    if (order.kind === 'timer') {
      const timer = { id: order.id, event: order.event, dueTick: tick + order.ticks };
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
   * Gives a body its mind, with the first state's timers running. The body is in no world yet, so a
   * chart whose first state has an effect or a cue is a mistake: put those on the event that made it.
   */
  create(body: Omit<E, 'mind'>, tick: number, input?: InputFrom<M>): E {
    const { mode, orders } = this.chart.start(input);
    if (orders.some(({ kind }) => kind === 'effect' || kind === 'cue')) {
      throw new Error(`The first state of "${this.chart.machine.id}" cannot act on the world`);
    }
    const mind: Mind = { mode, since: tick, timers: schedule([], orders, tick) };
    return { ...body, mind } as E;
  }

  /** Tells the chart what happened, and says whether the chart had an answer. */
  send(entity: E, event: EventFromLogic<M>['type'], world: W): boolean {
    const step = this.chart.next(entity.mind.mode, event);
    if (step.mode === entity.mind.mode && step.orders.length === 0) return false;
    this.apply(entity, event, step, world);
    return true;
  }

  /** Fires the timers that are due. Call it once a tick. */
  wake(entity: E, world: W): void {
    for (;;) {
      const { mind } = entity;
      const timer = mind.timers[0];
      if (!timer || timer.dueTick > world.tick) return;
      entity.mind = { ...mind, timers: mind.timers.slice(1) };
      this.apply(entity, timer.event, this.chart.next(mind.mode, timer.event), world);
    }
  }

  is(entity: E, condition: Condition<M>): boolean {
    return entity.mind.mode.active.has(condition);
  }

  context(entity: E): ContextFrom<M> {
    return entity.mind.mode.snapshot.context as ContextFrom<M>;
  }

  private apply(entity: E, event: string, { mode, orders }: Step, world: W): void {
    const before = entity.mind;
    const timers = schedule(before.timers, orders, world.tick);
    const since = mode.state === before.mode.state ? before.since : world.tick;
    // The mind is settled first, because an effect may send this entity another event.
    entity.mind = { mode, since, timers };
    world.journal?.push({ entity, tick: world.tick, event, from: before.mode, to: mode });

    for (const order of orders) {
      if (order.kind === 'cue') cue(world, order.name, entity);
      if (order.kind === 'effect') this.effects[order.name]?.(entity, world);
    }
  }
}

export const isDone = ({ mind }: Entity): boolean => mind.mode.done;

/** The entities whose charts have not finished: the same array, if that is all of them. */
export function stillGoing<E extends Entity>(entities: E[]): E[] {
  return entities.some(isDone) ? entities.filter((entity) => !isDone(entity)) : entities;
}
