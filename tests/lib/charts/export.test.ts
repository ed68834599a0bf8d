import { describe, expect, it } from 'vitest';
import { createActor, createMachine, emit, SimulatedClock } from 'xstate';
import { generateStaticParams, GET } from '@/app/charts/[file]/route';
import { allCharts, exportName } from '@/lib/charts/catalogue';
import { exportChart } from '@/lib/charts/export';
import { statesOf, transitionsOf } from '@/lib/engine/chart-check';

const charts = (await allCharts()).flatMap((group) =>
  group.machines.map((machine) => ({
    file: exportName(group, machine),
    machine,
    millisecondsEach: group.game ? 1000 / 60 : 1,
  })),
);

const download = (file) => GET(undefined, { params: Promise.resolve({ file }) });

/** A machine's states and transitions as XState has read them, with its delays in milliseconds. */
function structureOf(machine, millisecondsEach) {
  function triggerOf({ eventType, delay }) {
    if (delay === undefined) return eventType;
    const length = machine.implementations.delays[delay] ?? delay;
    return `after ${typeof length === 'number' ? Math.round(length * millisecondsEach) : delay}`;
  }
  return statesOf(machine.root).map((node) => ({
    id: node.id,
    type: node.type,
    description: node.description,
    tags: node.tags,
    initial: node.initial.target.map(({ id }) => id),
    invoked: node.invoke.map(({ src }) => src),
    actions: [node.entry.length, node.exit.length],
    // The sort is stable, so the order in which one event's guards are tried is compared too.
    transitions: transitionsOf(node)
      .map((transition) => ({
        trigger: triggerOf(transition),
        targets: transition.target?.map(({ id }) => id),
        isGuarded: Boolean(transition.guard),
        reenter: transition.reenter,
        actions: transition.actions.length,
      }))
      .sort((a, b) => a.trigger.localeCompare(b.trigger)),
  }));
}

it.each(charts)(
  '$file loads in XState with the same states and transitions',
  async ({ file, machine, millisecondsEach }) => {
    const loaded = createMachine(await (await download(file)).json());
    expect(structureOf(loaded, 1)).toEqual(structureOf(machine, millisecondsEach));
  },
);

it('has one file for each chart, and no others', async () => {
  const files = (await generateStaticParams()).map(({ file }) => file);
  expect(new Set(files).size).toBe(charts.length);
  expect((await download('pizza-dragon.json')).status).toBe(404);
});

describe('an export', () => {
  const machine = createMachine(
    {
      id: 'fuse',
      initial: 'lit',
      states: {
        lit: { after: { fuse: 'burnt' } },
        burnt: {
          entry: ['smoke', emit({ type: 'bang' })],
          after: { computed: { guard: { type: 'is', params: 'dry' }, target: 'lit' } },
        },
      },
    },
    { delays: { fuse: 30, computed: () => 1 } },
  );

  it.each([
    ['ticks', 500],
    ['milliseconds', 30],
  ])('of a delay of 30 %s waits %d ms in an XState actor', (unit, milliseconds) => {
    const clock = new SimulatedClock();
    const loaded = createMachine(JSON.parse(exportChart(machine, unit)), {
      delays: { computed: 9 },
    });
    const actor = createActor(loaded, { clock }).start();
    clock.increment(milliseconds - 1);
    expect(actor.getSnapshot().value).toBe('lit');
    clock.increment(1);
    expect(actor.getSnapshot().value).toBe('burnt');
  });

  it('names its actions, guards and computed delays', () => {
    expect(JSON.parse(exportChart(machine, 'ticks')).states.burnt).toEqual({
      entry: [{ type: 'smoke' }, { type: 'emit', params: { type: 'bang' } }],
      after: { computed: [{ target: '#fuse.lit', guard: { type: 'is', params: 'dry' } }] },
    });
  });
});
