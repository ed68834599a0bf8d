import type { AnyStateMachine } from 'xstate';
import { Behaviour, type Effects } from '@/lib/engine/behaviour';
import type { PizzaWorld, Thing } from '../world';

export function thingBehaviour<M extends AnyStateMachine>(
  chart: M,
  effects: NoInfer<Effects<M, Thing, PizzaWorld>>,
): Behaviour<M, Thing, PizzaWorld> {
  return new Behaviour<M, Thing, PizzaWorld>(chart, effects);
}
