import type { AnyStateMachine } from 'xstate';
import { Behaviour } from '@/lib/engine/behaviour';
import type { PizzaWorld, Thing } from '../world';

export function thingBehaviour<M extends AnyStateMachine>(
  chart: M,
  effects: Readonly<Record<string, (thing: Thing, world: PizzaWorld) => void>> = {},
): Behaviour<M, Thing, PizzaWorld> {
  return new Behaviour(chart, effects);
}
