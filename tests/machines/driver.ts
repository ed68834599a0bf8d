import { createActor, SimulatedClock, type AnyStateMachine, type AnyStateNode } from 'xstate';

const nodesUnder = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values<AnyStateNode>(node.states).flatMap(nodesUnder),
];

/** A node's transitions, with names such as `cabinet.play on restartAsked, choice 2`. */
function namedTransitions(node: AnyStateNode) {
  const byEvent = [...node.transitions, ['always', node.always ?? []] as const];
  return byEvent.flatMap(([event, choices]) =>
    choices.map((transition, place) => ({
      transition,
      name: `${node.id} on ${event}, choice ${place + 1}`,
    })),
  );
}

const pathOf = (value): string =>
  typeof value === 'string'
    ? value
    : Object.entries(value)
        .map(([name, inner]) => `${name}.${pathOf(inner)}`)
        .join();

/** Runs a machine on a simulated clock, and notes which of its states and transitions are used. */
export function driverOf(machine: AnyStateMachine) {
  const used = new Set<string>();

  function inspect(event) {
    if (event.type !== '@xstate.microstep') return;
    for (const node of event.snapshot._nodes) used.add(node.id);
    for (const taken of event._transitions) {
      const { name } = namedTransitions(taken.source).find((each) => each.transition === taken)!;
      used.add(name).add(taken.source.id);
    }
  }

  function start({ input = undefined as unknown, guards = {}, actors = {} } = {}) {
    const performed: unknown[] = [];
    const recorders = Object.keys(machine.implementations.actions).map((name) => [
      name,
      (_, params) => performed.push(params === undefined ? name : [name, params]),
    ]);
    const provided = machine.provide({ actions: Object.fromEntries(recorders), guards, actors });
    const clock = new SimulatedClock();
    const actor = createActor(provided, { input, clock, inspect }).start();

    const run = {
      /** The active state, such as `play.running`. */
      get state() {
        return pathOf(actor.getSnapshot().value);
      },
      get context() {
        return actor.getSnapshot().context;
      },
      hasTag: (tag: string) => actor.getSnapshot().hasTag(tag),
      /** The named actions performed since this was last asked, each with its parameter if any. */
      takeActions: () => performed.splice(0),
      /** An event with no payload may be given as its type. */
      send(...events) {
        for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
        return run;
      },
      /** Goes a millisecond at a time, since one long step would not fire a timer set on the way. */
      wait(ms: number) {
        for (let passed = 0; passed < ms; passed++) clock.increment(1);
        return run;
      },
      /** Lets an invoked promise that has settled be heard. */
      settle: () => new Promise<void>((done) => setImmediate(done)),
    };
    return run;
  }

  /** The states and transitions, guarded choices among them, that no run so far has used. */
  const unused = () =>
    nodesUnder(machine.root)
      .filter(({ type }) => type !== 'history')
      .flatMap((node) => [node.id, ...namedTransitions(node).map(({ name }) => name)])
      .filter((name) => !used.has(name));

  return { start, unused };
}
