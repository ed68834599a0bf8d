/** A statechart's states and transitions, read from the machine itself. */

import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { transitionsOf } from '@/lib/engine/chart-check';

export interface Arrow {
  /** The keys of two sibling states. */
  readonly from: string;
  readonly to: string;
  readonly labels: string[];
}

export interface Outline {
  readonly id: string;
  readonly key: string;
  readonly type: AnyStateNode['type'];
  /** The transitions that stay inside the state, in words. */
  readonly notes: string[];
  readonly initial: string | undefined;
  readonly children: readonly Outline[];
  /** Between its children. A transition from or to a deeper state is drawn here, and names it. */
  readonly arrows: Arrow[];
}

/** An event as a reader would call it, without XState's own prefixes. */
export function eventName(type: string): string {
  const [, kind, detail] = /^xstate\.(after|done|error)\.([^.]*)/.exec(type) ?? [];
  if (kind === 'after') return `after ${detail}`;
  return kind ?? (type || 'at once');
}

export function guardName(guard: unknown): string {
  if (typeof guard === 'string') return guard;
  const { type, guards, name } = guard as { type?: string; guards?: unknown[]; name?: string };
  if (!guards) return type ?? '…';
  return guards.length === 1
    ? `not ${guardName(guards[0])}`
    : guards.map(guardName).join(name === 'or' ? ' or ' : ', ');
}

const labelOf = ({ eventType, guard }: AnyTransitionDefinition): string =>
  eventName(eventType as string) + (guard ? ` [${guardName(guard)}]` : '');

export function outlineOf(machine: AnyStateMachine): Outline {
  const outlines = new Map<string, Outline>();
  const nodes: AnyStateNode[] = [];

  function read(node: AnyStateNode): Outline {
    const { id, key, type } = node;
    nodes.push(node);
    const initial = type === 'compound' ? node.initial.target[0]?.key : undefined;
    const children = Object.values(node.states).map(read);
    const outline = { id, key, type, initial, children, notes: [], arrows: [] };
    outlines.set(node.path.join('.'), outline);
    return outline;
  }

  function add(
    label: string,
    { path: from }: AnyStateNode,
    target: AnyStateNode | undefined,
  ): void {
    const to = target?.path ?? from;
    const fork = from.findIndex((key, depth) => key !== to[depth]);
    const [source, goal] = [from[fork], to[fork]];
    if (source === undefined || goal === undefined) {
      outlines.get(from.join('.'))?.notes.push(target ? `${label} → ${target.key}` : label);
      return;
    }
    const deeper = (path: string[]): string => (path.length > fork + 1 ? (path.at(-1) ?? '') : '');
    const text = (deeper(from) && `${deeper(from)}: `) + label + (deeper(to) && ` → ${deeper(to)}`);
    const { arrows = [] } = outlines.get(from.slice(0, fork).join('.')) ?? {};
    const arrow = arrows.find((each) => each.from === source && each.to === goal);
    if (arrow) arrow.labels.push(text);
    else arrows.push({ from: source, to: goal, labels: [text] });
  }

  const root = read(machine.root);
  for (const node of nodes) {
    for (const each of transitionsOf(node)) {
      const isInert = !each.target && each.actions.length === 0;
      const label = labelOf(each) + (isInert ? ': ignored' : '');
      for (const target of each.target ?? [undefined]) add(label, node, target);
    }
  }
  return root;
}
