/** Writes a machine as the JSON config that Stately's editor and XState's `createMachine` read. */

import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { isAfterEvent } from '@/lib/engine/chart-check';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { guardName } from './outline';

/** What a machine's delays count: ticks for an entity, and milliseconds for a screen. */
export type DelayUnit = 'ticks' | 'milliseconds';

/** An action or a guard. JSON cannot hold its code, so it is a name with any plain `params`. */
interface Reference {
  readonly type: string;
  readonly params?: unknown;
}

interface TransitionJson {
  readonly target?: readonly string[] | string;
  readonly guard?: Reference;
  readonly actions?: readonly Reference[];
  readonly reenter?: true;
}

type Transitions = Readonly<Record<string, readonly TransitionJson[]>>;

interface InvokeJson {
  readonly id: string;
  readonly src: string;
  readonly onDone?: readonly TransitionJson[];
  readonly onError?: readonly TransitionJson[];
}

interface StateJson {
  readonly id?: string;
  readonly description?: string;
  readonly type?: 'parallel' | 'final' | 'history';
  readonly history?: 'shallow' | 'deep';
  readonly initial?: string;
  readonly context?: unknown;
  readonly tags?: readonly string[];
  readonly entry?: readonly Reference[];
  readonly exit?: readonly Reference[];
  readonly invoke?: readonly InvokeJson[];
  readonly always?: readonly TransitionJson[];
  readonly after?: Transitions;
  readonly on?: Transitions;
  readonly states?: Readonly<Record<string, StateJson>>;
}

/** The fields that XState puts on an action or a guard, whether it is an object or a function. */
interface Source {
  readonly type?: string;
  readonly params?: unknown;
  readonly event?: { readonly type?: string };

  readonly sendId?: unknown;
}

const unlessEmpty = <Item>(items: readonly Item[]): readonly Item[] | undefined =>
  items.length > 0 ? items : undefined;

const recordOf = <Value>(entries: [string, Value][]): Record<string, Value> | undefined =>
  entries.length > 0 ? Object.fromEntries(entries) : undefined;

const plain = (value: unknown): unknown => (typeof value === 'function' ? undefined : value);

function actionJson(action: unknown): Reference {
  if (typeof action === 'string') return { type: action };
  const { type = 'inline', params, event } = action as Source;
  return { type: type.replace('xstate.', ''), params: plain(event ?? params) };
}

/** XState adds a raise and a cancel to a state for each `after`, and will add them again. */
function isTimerAction(action: unknown): boolean {
  const { event, sendId } = action as Source;
  return [event?.type, sendId].some((name) => typeof name === 'string' && isAfterEvent(name));
}

const actionsJson = (actions: readonly unknown[]): readonly Reference[] | undefined =>
  unlessEmpty(actions.filter((action) => !isTimerAction(action)).map(actionJson));

function transitionJson(transition: AnyTransitionDefinition): TransitionJson {
  const { target, guard, actions, reenter } = transition;
  const targets = target?.map(({ id }) => `#${id}`);
  return {
    target: targets?.length === 1 ? targets[0] : targets,
    guard: guard ? { type: guardName(guard), params: plain((guard as Source).params) } : undefined,
    actions: actionsJson(actions),
    reenter: reenter || undefined,
  };
}

const isInvokeEvent = (type: string): boolean => /^xstate\.(done|error)\.actor\./.test(type);

function invokeJson(node: AnyStateNode, { id, src }: AnyStateNode['invoke'][number]): InvokeJson {
  const on = (outcome: 'done' | 'error'): TransitionJson[] | undefined =>
    node.transitions.get(`xstate.${outcome}.actor.${id}`)?.map(transitionJson);
  return {
    id,
    src: typeof src === 'string' ? src : 'inline',
    onDone: on('done'),
    onError: on('error'),
  };
}

/** A delay in milliseconds. One that the machine computes as it runs keeps its name. */
function delayKey({ machine }: AnyStateNode, delay: unknown, unit: DelayUnit): string {
  const length: unknown = typeof delay === 'string' ? machine.implementations.delays[delay] : delay;
  if (typeof length !== 'number') return String(delay);
  return String(unit === 'ticks' ? Math.round((length * 1000) / TICKS_PER_SECOND) : length);
}

function stateJson(node: AnyStateNode, unit: DelayUnit): StateJson {
  const { type, config } = node;
  const after: Record<string, TransitionJson[]> = {};
  for (const transition of node.after) {
    (after[delayKey(node, transition.delay, unit)] ??= []).push(transitionJson(transition));
  }
  const on = [...node.transitions].filter(
    ([event]) => !isAfterEvent(event) && !isInvokeEvent(event),
  );
  return {
    id: config.id,
    description: node.description,
    type: type === 'atomic' || type === 'compound' ? undefined : type,
    history: node.history || undefined,
    initial: type === 'compound' ? node.initial.target[0]?.key : undefined,
    context: node.parent ? undefined : plain(node.machine.config.context),
    tags: unlessEmpty(node.tags),
    entry: actionsJson(node.entry),
    exit: actionsJson(node.exit),
    invoke: unlessEmpty(node.invoke.map((each) => invokeJson(node, each))),
    always: node.always?.map(transitionJson),
    after: recordOf(Object.entries(after)),
    on: recordOf(on.map(([event, list]) => [event, list.map(transitionJson)])),
    states: recordOf(
      Object.values(node.states).map((child) => [child.key, stateJson(child, unit)]),
    ),
  };
}

export function exportChart(machine: AnyStateMachine, unit: DelayUnit): string {
  return `${JSON.stringify(stateJson(machine.root, unit), null, 2)}\n`;
}
