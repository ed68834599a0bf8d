import type { About } from '@/lib/engine/game';

export const ABOUT: About = {
  id: 'giselda',
  title: 'The Legend of Giselda',
  shortTitle: 'Giselda',
  tagline: 'A sword, a shield and ninety-five printable characters.',
  accent: '#cf8cff',
  deathCues: ['died'],
  attractLevel: '01-the-garden-gate',
  featured: {
    id: 'campaign-quest',
    name: 'The Quest',
    about: 'Start here. It is saved as you go.',
  },
  groups: [
    {
      name: 'The Three Dungeons',
      from: 1,
      about: 'Follow Giselda from the garden gate to the spire.',
    },
    {
      name: 'The Four Relics',
      from: 4,
      about: 'The dungeons of the quest. Each has an item of its own.',
    },
  ],
  howToPlay: [
    'Find the boss of the dungeon, and strike when it is winded.',
    'At full health your sword throws a beam. Your shield stops shots from the front.',
    'Keys open locks, a cleared room its shutters, and plates and crystals its gates.',
    'Each item is a weapon and a tool. The menu shows what yours do, and the map.',
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
    { button: 'up', label: 'Up', keys: ['ArrowUp', 'KeyW'] },
    { button: 'down', label: 'Down', keys: ['ArrowDown', 'KeyS'] },
    { button: 'attack', label: 'Sword', keys: ['Space', 'KeyX'], pad: ['A'] },
    { button: 'item', label: 'Item', keys: ['KeyZ'], pad: ['X', 'B'] },
    { button: 'swap', label: 'Swap', keys: ['KeyC'], pad: ['R', 'L'] },
    { button: 'menu', label: 'Menu', keys: ['KeyM', 'KeyE'], pad: ['Y'] },
  ],
};
