import { emit, setup } from 'xstate';

/** While it is a `floor`, the rider can land on its top and jump up through it. */
const floor = setup({
  types: { events: {} as { type: 'stoodOn' | 'arrived' | 'held' }, tags: {} as 'floor' },
});

/** Shuttles along its track, with a rest at each end to get on and off. A goblin can hold it. */
export const platformChart = floor.createMachine({
  id: 'platform',
  tags: 'floor',
  initial: 'atStart',
  states: {
    atStart: { after: { 30: 'outbound' }, on: { held: { target: 'atStart', reenter: true } } },
    outbound: { on: { arrived: 'atEnd' } },
    atEnd: { after: { 30: 'homebound' } },
    homebound: { on: { arrived: 'atStart' } },
  },
});

/** Gives way half a second after it is stood on, and grows back. */
export const crumbleChart = floor.createMachine({
  id: 'crumble',
  initial: 'intact',
  states: {
    intact: { tags: 'floor', on: { stoodOn: 'shaking' } },
    shaking: { tags: 'floor', after: { 32: 'fallen' } },
    fallen: { entry: emit({ type: 'crumbled' }), after: { 130: 'forming' } },
    forming: { after: { 20: 'intact' } },
  },
});
