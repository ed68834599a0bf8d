import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { createMachine, not, StateMachine } from 'xstate';
import { Diagram } from '@/components/charts/Diagram';
import { allCharts } from '@/lib/charts/catalogue';
import { layOut } from '@/lib/charts/layout';
import { outlineOf } from '@/lib/charts/outline';
import { statesOf } from '@/lib/engine/chart-check';

const machines = (await allCharts()).flatMap((group) => group.machines);
const flatten = (state) => [state, ...state.children.flatMap(flatten)];

it('lists every chart that there is', () => {
  const modules = Object.values(import.meta.glob('../../../machines/**/*.ts', { eager: true }));
  const written = modules.flatMap(Object.values).filter((each) => each instanceof StateMachine);
  const listed = new Set(machines.map(({ config }) => config));
  expect(written.length).toBeGreaterThan(20);
  expect(written.filter(({ config }) => !listed.has(config)).map(({ id }) => id)).toEqual([]);
});

it.each(machines.map((machine) => [machine.id, machine]))(
  'every state of %s has a description, written as a sentence',
  (_, machine) => {
    const lacking = statesOf(machine.root).filter(
      ({ description = '' }) => !/^[A-Z].+\.$/.test(description),
    );
    expect(lacking.map(({ id }) => id)).toEqual([]);
  },
);

it('words each kind of transition', () => {
  const outline = outlineOf(
    createMachine({
      id: 'door',
      initial: 'shut',
      states: {
        shut: {
          on: {
            pushed: { guard: not('locked'), target: 'open.wide' },
            knocked: { actions: 'echo' },
          },
        },
        open: {
          initial: 'wide',
          states: { wide: { after: { 30: 'ajar' } }, ajar: { always: '#door.shut' } },
        },
      },
    }),
  );
  expect(outline.arrows).toEqual([
    { from: 'shut', to: 'open', labels: ['pushed [not locked] → wide'] },
    { from: 'open', to: 'shut', labels: ['ajar: at once'] },
  ]);
  expect(outline.children).toMatchObject([
    { notes: ['knocked'] },
    { arrows: [{ labels: ['after 30'] }] },
  ]);
});

it.each(machines.map((machine) => [machine.id, machine]))(
  'places the states of %s apart, and inside their parents',
  (_, machine) => {
    for (const { width, height, children } of flatten(layOut(outlineOf(machine)))) {
      for (const a of children) {
        expect(Math.min(a.x, a.y, width - a.x - a.width, height - a.y - a.height)).toBeGreaterThan(
          0,
        );
        const overlaps = (b) =>
          b !== a &&
          a.x < b.x + b.width &&
          b.x < a.x + a.width &&
          a.y < b.y + b.height &&
          b.y < a.y + a.height;
        expect(children.filter(overlaps)).toEqual([]);
      }
    }
  },
);

// `npm run diagrams` draws them again.
it.each(['cabinet', 'hound'])(
  "the docs' diagram of %s is that of today's machine",
  async (name) => {
    const state = layOut(outlineOf(machines.find(({ id }) => id === name)));
    await expect(`${renderToStaticMarkup(<Diagram state={state} />)}\n`).toMatchFileSnapshot(
      `../../../docs/images/${name}-chart.svg`,
    );
  },
);
