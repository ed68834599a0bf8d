import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

type GunEvent = 'fired' | 'pulled' | 'cannonFell' | 'earnedFan' | 'earnedLance' | 'earnedBurst';

export const gunChart = setup({
  types: { events: {} as { type: GunEvent }, tags: {} as 'armed' | 'rooted' },
  actions: { fireFan: effect, fireLance: effect, fireBurst: effect },
  delays: { reloadTicks: 16, chargeTicks: 20, beamTicks: 22 },
}).createMachine({
  id: 'gun',
  description: 'The cannon’s gun in a raid, and the weapon that it holds.',
  type: 'parallel',
  states: {
    barrel: {
      description: 'What it is firing.',
      initial: 'ready',
      on: { cannonFell: '.ready' },
      states: {
        ready: { description: 'Can fire a plain shot.', on: { fired: 'reloading' } },
        reloading: {
          description: 'Waits, so that one tap is one shot.',
          after: { reloadTicks: 'ready' },
        },
        charging: {
          id: 'charging',
          description: 'Charges the lance. The cannon cannot move.',
          tags: 'rooted',
          entry: emit({ type: 'charged' }),
          after: { chargeTicks: 'beaming' },
        },
        beaming: {
          description: 'The lance has struck. The cannon still cannot move.',
          tags: 'rooted',
          entry: ['fireLance', emit({ type: 'lanced' })],
          after: { beamTicks: 'ready' },
        },
      },
    },
    rack: {
      description: 'The weapon in hand. A new one takes its place.',
      initial: 'empty',
      on: { earnedFan: '.fan', earnedLance: '.lance', earnedBurst: '.burst', cannonFell: '.empty' },
      states: {
        empty: {
          id: 'empty',
          description: 'Holds no weapon.',
          on: { pulled: { actions: emit({ type: 'clicked' }) } },
        },
        fan: {
          description: 'Three shots abreast. Each that misses lowers the chain.',
          tags: 'armed',
          on: { pulled: { target: 'empty', actions: ['fireFan', emit({ type: 'fanned' })] } },
        },
        lance: {
          description: 'A beam through a whole column. The cannon stands still for it.',
          tags: 'armed',
          on: { pulled: { target: ['#empty', '#charging'] } },
        },
        burst: {
          description: 'A slow shell with a wide blast, whose shrapnel falls back.',
          tags: 'armed',
          on: { pulled: { target: 'empty', actions: ['fireBurst', emit({ type: 'lobbed' })] } },
        },
      },
    },
  },
});
