import type {
  AnyStateMachine,
  ContextFrom,
  EventFromLogic,
  InputFrom,
  StateValueFrom,
  TagsFrom,
} from 'xstate';
import { effect } from '@/machines/effect';
import { Chart, type Mode, type Step } from './chart';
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

type Names<Value> = Value extends string
  ? Value
  : { [Key in keyof Value & string]: Key | Names<Value[Key]> }[keyof Value & string];

/** The name of any state of a chart, or any of its tags. */
export type Condition<M extends AnyStateMachine> = Names<StateValueFrom<M>> | TagsFrom<M>;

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

  /** Gives a body its mind, and carries out the chart's first actions. */
  spawn(body: Omit<E, 'mind'>, world: W, input?: InputFrom<M>): E {
    const step = this.chart.start(input);
    const mind: Mind = { mode: step.mode, since: world.tick, timers: [] };
    const entity = { ...body, mind } as E;
    this.apply(entity, step, world);
    return entity;
  }

  /** Tells the chart what happened, and says whether the chart had an answer. */
  send(entity: E, event: EventFromLogic<M>['type'], world: W): boolean {
    const step = this.chart.next(entity.mind.mode, event);
    if (step.mode === entity.mind.mode && step.orders.length === 0) return false;
    this.apply(entity, step, world);
    return true;
  }

  /** Fires the timers that are due. Call it once a tick. */
  wake(entity: E, world: W): void {
    for (;;) {
      const { mind } = entity;
      const timer = mind.timers[0];
      if (!timer || timer.dueTick > world.tick) return;
      entity.mind = { ...mind, timers: mind.timers.slice(1) };
      this.apply(entity, this.chart.next(mind.mode, timer.event), world);
    }
  }

  is(entity: E, condition: Condition<M>): boolean {
    return entity.mind.mode.active.has(condition);
  }

  context(entity: E): ContextFrom<M> {
    return entity.mind.mode.snapshot.context as ContextFrom<M>;
  }

  private apply(entity: E, { mode, orders }: Step, world: W): void {
    const before = entity.mind;
    let { timers } = before;
    for (const order of orders) {
      if (order.kind === 'cancel') timers = timers.filter(({ id }) => id !== order.id);
      if (order.kind === 'timer') {
        const timer = { id: order.id, event: order.event, dueTick: world.tick + order.ticks };
        timers = [...timers, timer].sort((a, b) => a.dueTick - b.dueTick);
      }
    }
    const since = mode.state === before.mode.state ? before.since : world.tick;
    // The mind is settled first, because an effect may send this entity another event.
    entity.mind = { mode, since, timers };

    for (const order of orders) {
      if (order.kind === 'cue') cue(world, order.name, entity);
      if (order.kind === 'effect') this.effects[order.name]?.(entity, world);
    }
  }
}
