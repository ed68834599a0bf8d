export interface Look {
  readonly scene: string;
  /** Words for the level's name. */
  readonly words: readonly string[];
  readonly colours: readonly [background: string, solid: string, sticky: string, player: string];
}

/** Scenes that are patterns in the level's own colours, and so suit a tower of any height. */
export const INDOORS: readonly Look[] = [
  {
    scene: 'corkboard',
    words: ['Office', 'Monday'],
    colours: ['#f0dcb4', '#6b4423', '#7cc95a', '#d7263d'],
  },
  {
    scene: 'corkboard',
    words: ['Classroom', 'Mint'],
    colours: ['#e4ecd6', '#44563a', '#e58fb8', '#e4572e'],
  },
  {
    scene: 'warehouse',
    words: ['Depot', 'Night'],
    colours: ['#2a2521', '#b89b7a', '#ffd166', '#5fd4ff'],
  },
  {
    scene: 'warehouse',
    words: ['Cold Store', 'Steel'],
    colours: ['#1f2a30', '#8fb0bd', '#9be564', '#ffb454'],
  },
  {
    scene: 'blueprint',
    words: ['Draft', 'Cobalt'],
    colours: ['#16407a', '#cfe3ff', '#ffd166', '#ff8a5c'],
  },
  {
    scene: 'circuit',
    words: ['Silicon', 'Kernel'],
    colours: ['#0d2b22', '#6fcf97', '#f2c94c', '#ff7eb6'],
  },
  {
    scene: 'space',
    words: ['Orbital', 'Lunar'],
    colours: ['#151233', '#a9a3e0', '#6ee7c8', '#ffcf5c'],
  },
];

/** Scenes with a horizon, which are repeated along a street. */
export const OUTDOORS: readonly Look[] = [
  {
    scene: 'meadow',
    words: ['Meadow', 'Sunday'],
    colours: ['#eaf6ff', '#4d5d36', '#f5b301', '#f2434f'],
  },
  {
    scene: 'mountains',
    words: ['Alpine', 'Highland'],
    colours: ['#e3f2fd', '#1f3a5f', '#9be564', '#ff7043'],
  },
  {
    scene: 'garden',
    words: ['Garden', 'Leafy'],
    colours: ['#edf7ed', '#24452b', '#e573b5', '#ff8f00'],
  },
  {
    scene: 'rooftops',
    words: ['Uptown', 'Sunset'],
    colours: ['#fff0f3', '#5c2a4d', '#9be564', '#00a8a8'],
  },
  {
    scene: 'coast',
    words: ['Seaside', 'Moonlit'],
    colours: ['#10243e', '#c9d6e6', '#ff6b6b', '#ffe66d'],
  },
  {
    scene: 'sky',
    words: ['Cloud', 'Breezy'],
    colours: ['#f3efe6', '#3b3b58', '#c77dff', '#e4572e'],
  },
];
