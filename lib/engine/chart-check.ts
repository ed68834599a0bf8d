/** Finds what an entity's chart asks for that the tick driver cannot do. */

import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';
import { effect } from '@/machines/effect';

/** XState's built-in actions and guards are functions that carry their arguments as fields. */
interface BuiltIn {
  readonly type?: string;
  readonly params?: unknown;
  readonly event?: unknown;
  readonly delay?: unknown;
  readonly guards?: readonly Reference[];
  readonly stateValue?: StateValue;
}

/** How a chart mentions an action or a guard: by name, by name with `params`, or inline. */
type Reference = string | BuiltIn;

type Problem = string | undefined;

export const isTickCount = (delay: unknown): delay is number =>
  Number.isInteger(delay) && (delay as number) >= 0;

/** The event that XState raises for an `after` transition. */
export const isAfterEvent = (type: string): boolean => type.startsWith('xstate.after.');

function nameIn(reference: Reference): string | undefined {
  if (typeof reference === 'function') return undefined;
  return typeof reference === 'string' ? reference : reference.type;
}

function delayProblem(
  { implementations }: AnyStateMachine,
  delay: unknown,
  event: string,
): Problem {
  if (delay === undefined) return undefined;
  const ticks: unknown = typeof delay === 'string' ? implementations.delays[delay] : delay;
  if (typeof ticks === 'function') {
    // `Chart` checks what an `after` computes. A `raise` that computes no number just runs at once.
    return isAfterEvent(event) ? undefined : `raises "${event}" with a computed delay; use "after"`;
  }
  if (isTickCount(ticks)) return undefined;
  return `has the delay "${String(delay)}", which is not a whole number of ticks`;
}

function builtInProblem(machine: AnyStateMachine, { type, event, delay }: BuiltIn): Problem {
  if (type === 'xstate.assign' || type === 'xstate.cancel') return undefined;
  const name = type?.replace('xstate.', '');
  if (name !== 'raise' && name !== 'emit') return `uses "${name}", which cannot run on ticks`;
  if (typeof event !== 'object' || event === null || Object.keys(event).length !== 1) {
    return `uses "${name}" with a computed event or a payload; an event is only a type`;
  }
  return delayProblem(machine, delay, (event as { type: string }).type);
}

function actionProblem(machine: AnyStateMachine, reference: Reference): Problem {
  const name = nameIn(reference);
  const action: unknown = name === undefined ? reference : machine.implementations.actions[name];
  if (typeof action !== 'function') return `has the action "${name}", which is not declared`;
  if ('resolve' in action) return builtInProblem(machine, action as BuiltIn);
  if (name === undefined) return 'has an inline action; give it a name and declare it as an effect';
  if (action !== effect) return `has the plain action "${name}"; declare it as an effect`;
  const hasParams = typeof reference === 'object' && 'params' in reference;
  return hasParams ? `passes params to the effect "${name}", which takes none` : undefined;
}

function hasState(node: AnyStateNode | undefined, value: StateValue | undefined): boolean {
  if (!node || value === undefined) return false;
  if (typeof value !== 'string') {
    return Object.entries(value).every(([key, inner]) => hasState(node.states[key], inner));
  }
  const [first = '', ...rest] = value.split('.');
  const child = first.startsWith('#')
    ? statesOf(node).find(({ id }) => `#${id}` === first)
    : node.states[first];
  return rest.length === 0 ? child !== undefined : hasState(child, rest.join('.'));
}

function guardProblem(machine: AnyStateMachine, reference: Reference): Problem {
  const name = nameIn(reference);
  const guard: unknown = name === undefined ? reference : machine.implementations.guards[name];
  if (!guard) return `has the guard "${name}", which is not declared`;
  if (typeof guard === 'string') return guardProblem(machine, guard);
  const { guards = [], stateValue } = guard as BuiltIn;
  if (stateValue !== undefined && !hasState(machine.root, stateValue)) {
    return `asks whether it is in ${JSON.stringify(stateValue)}, which is not a state`;
  }
  return guards.map((each) => guardProblem(machine, each)).find(Boolean);
}

/** A state and all the states inside it, outer ones first. */
export const statesOf = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(statesOf),
];

/** A state's own transitions, with those on a delay and those without an event. */
export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

function stateProblem(machine: AnyStateMachine, node: AnyStateNode): Problem {
  if (node.invoke.length > 0) return 'uses "invoke", which cannot run on ticks';
  const transitions = transitionsOf(node);
  const actions = [
    ...node.entry,
    ...node.exit,
    ...[node.initial, ...transitions].flatMap((each) => each.actions),
  ];
  return [
    ...actions.map((action) => actionProblem(machine, action as Reference)),
    ...transitions.map(({ guard }) => guard && guardProblem(machine, guard as Reference)),
  ].find(Boolean);
}

/** Throws at the first thing in a chart that would be ignored or misread, naming it and its state. */
export function checkChart(machine: AnyStateMachine): void {
  for (const node of statesOf(machine.root)) {
    const problem = stateProblem(machine, node);
    const state = node.path.length > 0 ? `the state "${node.path.join('.')}"` : 'the root state';
    if (problem) throw new Error(`In the chart "${machine.id}", ${state} ${problem}`);
  }
}
