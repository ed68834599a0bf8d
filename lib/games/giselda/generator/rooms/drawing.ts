/**
 * A room is drawn in tiles of the hero's size, 14 by 14, without its outer wall. It is entered from
 * the middle of its bottom edge, and is turned and flipped to fit. Symbols are those of an area, but:
 *
 *   #  wall          .  floor         e  a place for a monster     s  a place for a sign
 *   !  the prize     ?  a place for a switch that takes the dungeon's item
 *   1 to 9  places that the script names            (  a crystal that is walled in
 *
 * A script is the way through, in steps parted by semicolons:
 *
 *   1 up bow         stands at 1, faces up and uses a weapon
 *   1 up bombs 2     the same, and waits at 2 for the blast
 *   push up left     pushes the block, one tile for each direction
 */
export interface Drawing {
  readonly title: string;
  readonly tiles: string;
  readonly script?: string;
  /** A question or a nudge for its sign. */
  readonly sign?: string;
  /**
   * Whether the puzzle is to get across, in which case the way on is straight ahead. Otherwise any
   * side may have a door, and the room's switches open a gate.
   */
  readonly isCrossing?: boolean;
  readonly isDark?: boolean;
}
