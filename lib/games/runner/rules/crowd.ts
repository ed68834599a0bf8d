import { is } from '@/lib/engine/behaviour';
import { CELL, FOLLOWING_GAP, TOUCH } from '../tuning';
import type { Enemy } from '../world';
import type { Way } from '../world/grid';

const keyOf = (column: number, row: number, { dx, dy }: Way): number =>
  ((row + 1) * 1024 + column + 1) * 8 + 3 * dy + dx + 3;

function isJustAhead(other: Enemy, enemy: Enemy, way: Way): boolean {
  const dx = other.x - enemy.x;
  const dy = other.y - enemy.y;
  const ahead = dx * way.dx + dy * way.dy;
  const aside = Math.abs(dx * way.dy + dy * way.dx);
  return (
    aside < TOUCH && ahead < FOLLOWING_GAP && (ahead > 0 || (ahead === 0 && other.id < enemy.id))
  );
}

/** Up to this many enemies, it is quicker to look at them all than to sort them into cells. */
const FEW = 16;

/** The enemies of one tick, who queue so that no two merge. */
export interface Crowd {
  /** Call it before an enemy moves or turns, and `add` after. */
  remove(enemy: Enemy): void;
  add(enemy: Enemy): void;
  /** Whether another enemy is just ahead and going the same way. */
  isQueueing(enemy: Enemy, way: Way): boolean;
}

class SmallCrowd implements Crowd {
  constructor(private readonly enemies: readonly Enemy[]) {}

  remove(): void {}

  add(): void {}

  isQueueing(enemy: Enemy, way: Way): boolean {
    return this.enemies.some(
      (other) =>
        other.way?.dx === way.dx &&
        other.way.dy === way.dy &&
        isJustAhead(other, enemy, way) &&
        is(other, 'roaming'),
    );
  }
}

/** Keeps the walking enemies by their cell and way, so that each looks only at its neighbours. */
class LargeCrowd implements Crowd {
  private readonly cells = new Map<number, Set<Enemy>>();

  constructor(enemies: readonly Enemy[]) {
    for (const enemy of enemies) this.add(enemy);
  }

  add(enemy: Enemy): void {
    if (!enemy.way || !is(enemy, 'roaming')) return;
    const key = this.placeOf(enemy, enemy.way);
    this.cells.set(key, (this.cells.get(key) ?? new Set<Enemy>()).add(enemy));
  }

  remove(enemy: Enemy): void {
    if (enemy.way) this.cells.get(this.placeOf(enemy, enemy.way))?.delete(enemy);
  }

  isQueueing(enemy: Enemy, way: Way): boolean {
    const [column, row] = [Math.floor(enemy.x / CELL), Math.floor(enemy.y / CELL)];
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const others = this.cells.get(keyOf(column + across, row + down, way));
        if (others) for (const other of others) if (isJustAhead(other, enemy, way)) return true;
      }
    }
    return false;
  }

  private placeOf({ x, y }: Enemy, way: Way): number {
    return keyOf(Math.floor(x / CELL), Math.floor(y / CELL), way);
  }
}

export const crowdOf = (enemies: readonly Enemy[]): Crowd =>
  enemies.length <= FEW ? new SmallCrowd(enemies) : new LargeCrowd(enemies);
