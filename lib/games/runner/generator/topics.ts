/** The words for each topic that a vault can be about. */

import type { Topic } from './piece';

interface Words {
  /** The last word of a name. */
  readonly nouns: readonly string[];
  /** Where its gold is, to follow "Gold" in `about`. */
  readonly where: string;
  readonly hint: string;
}

export const TOPICS: Readonly<Record<Topic, Words>> = {
  trapdoors: {
    nouns: ['Hatches', 'Cellars', 'Lockers', 'Deposit', 'Strongrooms'],
    where: 'in sealed rooms',
    hint: 'Dig your way in from above, and out through the floor.',
  },
  steps: {
    nouns: ['Quarry', 'Diggings', 'Bunker', 'Trenches', 'Foundations'],
    where: 'under thick roofs',
    hint: 'Cut one brick wider for each layer that you must go down.',
  },
  seams: {
    nouns: ['Seams', 'Fault', 'Veins', 'Cracks', 'Rivets'],
    where: 'behind narrow seams in steel',
    hint: 'Before you drop in, see where you will stand for the next dig.',
  },
  peeling: {
    nouns: ['Chimneys', 'Plaster', 'Shafts', 'Panels', 'Alcoves'],
    where: 'walled up beside ladders',
    hint: 'You can dig from a ladder. Begin at the top of the wall.',
  },
  nuggets: {
    nouns: ['Nuggets', 'Lode', 'Mortar', 'Claim', 'Hoard'],
    where: 'set in solid brick',
    hint: 'Come at buried gold from the side, with room to dig on.',
  },
  falseFloors: {
    nouns: ['Floorboards', 'Chutes', 'Pitfalls', 'Bluff', 'Attics'],
    where: 'under false floors',
    hint: 'Some bricks are false. Suspect any that is set alone in steel.',
  },
  poles: {
    nouns: ['Rigging', 'Wires', 'Rafters', 'Trapeze', 'Gantry'],
    where: 'hung below the poles',
    hint: 'Press down to let go of a pole. Look at what is below first.',
  },
  terraces: {
    nouns: ['Terraces', 'Galleries', 'Landings', 'Rounds', 'Balconies'],
    where: 'on open terraces',
    hint: 'Dig a hole to stop an enemy, and cross while he is in it.',
  },
  closets: {
    nouns: ['Closets', 'Archives', 'Pantry', 'Corridors', 'Stacks'],
    where: 'down dead ends',
    hint: 'Before you enter a dead end, see who could follow you in.',
  },
};

export const ADJECTIVES = [
  ...['Imperial', 'Crooked', 'Midnight', 'Gilded', 'Rusty', 'Silent', 'Harbour', 'Forgotten'],
  ...['Royal', 'Dusty', 'Northern', 'Velvet', 'Copper', 'Hollow', 'Winter', 'Grand'],
];
