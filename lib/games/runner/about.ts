import type { About } from '@/lib/engine/game';

export const ABOUT: About = {
  id: 'runner',
  title: 'Vault Runner',
  tagline: 'No jumping, no weapons. Just you, a drill and all that gold.',
  accent: '#ffd84a',
  hasGhosts: true,
  deathCues: ['died'],
  attractLevel: 'campaign',
  rewind: { label: 'Rewind' },
  groups: [
    {
      name: 'The Cellars',
      from: 1,
      about: 'House rules: a hole holds anyone for three seconds, you too.',
    },
    { name: 'The Cistern', from: 5, about: 'House rules, with wanderers, gifts and a clock.' },
    { name: 'The Crypt', from: 9, about: 'House rules, against hunters who know the way.' },
    {
      name: 'The Old Mint',
      from: 15,
      about:
        'Classic rules from here on: you drop through holes, a closing hole kills, and you leave by the top.',
    },
    { name: 'The Quarry', from: 21, about: 'Classic rules. Cut steps down through thick floors.' },
    {
      name: 'The Foundry',
      from: 27,
      about: 'Classic rules. Dig from ladders, and be back before the hole closes.',
    },
    {
      name: 'The Barracks',
      from: 33,
      about: 'Classic rules. A guard is also something to stand on.',
    },
    {
      name: 'The Embassy',
      from: 39,
      about: 'Classic rules. Learn the guards’ habits, and have them run your errands.',
    },
    {
      name: 'The Black Vault',
      from: 45,
      about: 'Classic rules, with no hints and little time to spare.',
    },
  ],
  howToPlay: [
    'Take every coin. Run, climb ladders and hang along poles; there is no jump.',
    'Dig the brick diagonally below you to trap an enemy, then run over its head.',
    'House rules: a hole holds anyone for 3 seconds, you too. Gifts are a gamble.',
    'Classic rules: drop through your holes, never let one close on you, and leave by the top.',
    'Stuck? Rewind four seconds to practise. That run then stays off the leaderboard.',
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
    { button: 'up', label: 'Climb', keys: ['ArrowUp', 'KeyW'] },
    { button: 'down', label: 'Down, drop', keys: ['ArrowDown', 'KeyS'] },
    { button: 'dig-left', label: 'Dig left', keys: ['KeyZ'], pad: ['X', 'L', 'A'] },
    { button: 'dig-right', label: 'Dig right', keys: ['KeyX'], pad: ['B', 'R'] },
  ],
};
