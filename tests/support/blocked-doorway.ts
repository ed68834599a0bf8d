/**
 * A Giselda dungeon that rules version 2 changes. The hero pushes a block along a corridor, leaves
 * by the door above where it stood, and comes back to find it reset. Behind the wall is a jelly.
 */
export const BLOCKED_DOORWAY = {
  '0-0.txt': [
    'wwwwwwwwwwwuuuuuwwwwwwwwwww',
    'w                         w',
    'w  c         P            w',
    'w                         w',
    'wwwwwwwwwwwwwwwwwwwwwwwwwww',
    'w                         w',
    'w                      J  w',
    'w                         w',
    'wwwwwwwwwwwwwwwwwwwwwwwwwww',
  ].join('\n'),
  '1-0.txt': [...Array(5).fill(`w${' '.repeat(25)}w`), 'wwwwwwwwwwwdddddwwwwwwwwwww'].join('\n'),
};

export const OUT_AND_BACK = 'right*60 up*30 idle*60 down*40 idle*60';

/** Wins under version 1 alone: it slays the jelly from behind the wall. */
export const winThroughWall = () => `${OUT_AND_BACK} ${'right*4 attack*6 idle*10 '.repeat(30)}`;
