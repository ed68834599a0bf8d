/** The names in a chart, as types, so that code which uses a name stops compiling when it changes. */

import type { AnyStateMachine, EventFromLogic, StateSchemaFrom, TagsFrom } from 'xstate';
import type { EffectMark } from '@/machines/effect';

type Children<Node> = Node extends { states: infer States } ? States : Record<never, never>;

type Leaves<States> = {
  [Key in keyof States & string]: States[Key] extends { states: infer Inner } ? Leaves<Inner> : Key;
}[keyof States & string];

type Descendants<States> = {
  [Key in keyof States & string]: States[Key] extends { states: infer Inner }
    ? Key | Descendants<Inner>
    : Key;
}[keyof States & string];

type TopStates<M extends AnyStateMachine> = Children<StateSchemaFrom<M>>;

/** The innermost states of a chart. */
export type StateOf<M extends AnyStateMachine> = M extends unknown ? Leaves<TopStates<M>> : never;

/** The innermost states of one region of a parallel chart. */
export type RegionStateOf<M extends AnyStateMachine, Region extends keyof TopStates<M>> = Leaves<
  Children<TopStates<M>[Region]>
>;

/** What an entity can be asked whether it is: any state of its chart, or any tag. */
export type ConditionOf<M extends AnyStateMachine> = M extends unknown
  ? Descendants<TopStates<M>> | (string extends TagsFrom<M> ? never : TagsFrom<M>)
  : never;

export type EventOf<M extends AnyStateMachine> = string extends EventFromLogic<M>['type']
  ? never
  : EventFromLogic<M>['type'];

type Actions<M extends AnyStateMachine> = Required<
  NonNullable<Parameters<M['provide']>[0]['actions']>
>;

/** The actions that a chart declares as an `effect`. */
export type EffectOf<M extends AnyStateMachine> = {
  [Name in keyof Actions<M>]: Actions<M>[Name] extends (args: never, params: infer Params) => void
    ? NonNullable<Params> extends never
      ? never
      : NonNullable<Params> extends EffectMark
        ? Name
        : never
    : never;
}[keyof Actions<M>];

export interface Names {
  readonly state: string;
  readonly condition: string;
  readonly event: string;
}

/** The names of a chart, or of any of a union of charts. */
export type NamesOf<M extends AnyStateMachine> = M extends unknown
  ? { readonly state: StateOf<M>; readonly condition: ConditionOf<M>; readonly event: EventOf<M> }
  : never;

/** A table with an entry for some of a chart's innermost states. */
export type ByState<M extends AnyStateMachine, Value> = Readonly<
  Partial<Record<StateOf<M>, Value>>
>;
