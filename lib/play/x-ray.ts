import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { createStore } from 'zustand/vanilla';
import { eventName } from '@/lib/charts/outline';
import { isDone, type Entity, type Transition } from '@/lib/engine/behaviour';
import type { Snapshot } from '@/lib/engine/chart';
import { statesOf } from '@/lib/engine/chart-check';
import type { Game } from '@/lib/engine/game';
import type { World } from '@/lib/engine/world';
import type { RunStore } from './run-store';

const KEPT_TRANSITIONS = 6;
/** How deep to look for entities: in the world's fields, its lists, and the lists of its parts. */
const DEEPEST = 3;

/** Every entity of a world, in the world's own order. */
export function entitiesOf(part: object, depth = DEEPEST): Entity[] {
  return Object.entries(part).flatMap(([name, value]: [string, unknown]) => {
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
    if (name === 'journal' || name === 'course') return [];
    if ('chartState' in value) return [value as Entity];
    return depth > 1 ? entitiesOf(value, depth - 1) : [];
  });
}

export const chartName = ({ chartState }: Entity): string =>
  chartState.snapshot.xstate.machine.id as string;

/** The ids of a snapshot's active states, outer ones included. */
export function activeIds({ xstate }: Snapshot): Set<string> {
  return new Set((xstate._nodes as { id: string }[]).map(({ id }) => id));
}

/** The innermost active state of each region, in the chart's order. */
export function activeLeaves(snapshot: Snapshot): AnyStateNode[] {
  const active = activeIds(snapshot);
  return statesOf((snapshot.xstate.machine as AnyStateMachine).root).filter(
    ({ id, type }) => active.has(id) && (type === 'atomic' || type === 'final'),
  );
}

export interface LoggedTransition {
  readonly tick: number;
  readonly event: string;
  /** The states that it entered, or none if only its actions ran. */
  readonly entered: string;
}

function describe({ tick, event, from, to }: Transition): LoggedTransition {
  const before = activeIds(from);
  const entered = activeLeaves(to).filter(({ id }) => !before.has(id));
  return { tick, event: eventName(event), entered: entered.map(({ key }) => key).join(', ') };
}

interface View {
  readonly entities: readonly Entity[];
  readonly selected: Entity | undefined;
  readonly snapshot: Snapshot | undefined;
  /** The selected entity's, newest first. */
  readonly log: readonly LoggedTransition[];
}

/** Looks inside a run. It asks the world to keep a journal only while it is watching. */
export class XRay {
  readonly view = createStore<View>(() => ({
    entities: [],
    selected: undefined,
    snapshot: undefined,
    log: [],
  }));
  private readonly logs = new WeakMap<Entity, readonly LoggedTransition[]>();
  private picked: { readonly entity: Entity; readonly attempt: number } | undefined;

  constructor(
    private readonly game: Game,
    private readonly store: RunStore,
  ) {}

  /** Follows the run until the returned function is called. */
  watch(): () => void {
    this.look(this.store.getState().world);
    const stop = this.store.subscribe(({ world }) => this.look(world));
    return () => {
      stop();
      this.store.getState().world.journal = undefined;
    };
  }

  select(entity: Entity | undefined): void {
    const { world, attempt } = this.store.getState();
    this.picked = entity && { entity, attempt };
    this.look(world);
  }

  /** The picked entity stays after its chart has ended, so that its last state can be read. */
  private choose(entities: readonly Entity[]): Entity | undefined {
    const { attempt } = this.store.getState();
    if (this.picked) {
      const { entity } = this.picked;
      if (entities.includes(entity) || (isDone(entity) && attempt === this.picked.attempt))
        return entity;
      // A restart, a seek or a new area makes new entities, so the pick passes to another of its kind.
      const peer = entities.find((each) => chartName(each) === chartName(entity));
      if (peer) return (this.picked = { entity: peer, attempt }).entity;
    }
    return (
      entities.find((each) => chartName(each) === this.game.charts[0]?.machine.id) ?? entities[0]
    );
  }

  private look(world: World): void {
    for (const each of world.journal ?? []) {
      const log = [describe(each), ...(this.logs.get(each.entity) ?? [])];
      this.logs.set(each.entity, log.slice(0, KEPT_TRANSITIONS));
    }
    world.journal = [];

    const entities = [...new Set(entitiesOf(world))];
    const selected = this.choose(entities);
    const { log: shown } = this.view.getState();
    const log = (selected && this.logs.get(selected)) ?? (shown.length === 0 ? shown : []);
    this.view.setState({ entities, selected, snapshot: selected?.chartState.snapshot, log });
  }
}
