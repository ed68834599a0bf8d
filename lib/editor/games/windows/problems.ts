import type { Finding } from '@/lib/editor/adapter';
import { overlaps, type Box } from '@/lib/engine/collision';
import { boxOf, solidsOf } from '@/lib/games/windows/world/layout';
import type { Element, Level } from '@/lib/games/windows/format/level';
import type { Selection } from './document';

const encloses = (outer: Box, inner: Box): boolean =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  outer.x + outer.width >= inner.x + inner.width &&
  outer.y + outer.height >= inner.y + inner.height;

/** What is amiss in a level, errors first. */
export function inspect({ elements, images }: Level): Finding<Selection>[] {
  const solids = solidsOf(elements);
  const missing = (['spawn', 'exit'] as const)
    .filter((wanted) => !elements.some(({ kind }) => kind === wanted))
    .map((kind) => ({ severity: 'error', message: `The level has no ${kind}` }) as const);

  const exit = elements.find(({ kind }) => kind === 'exit');
  const faultOf = (element: Element): string | false => {
    switch (element.kind) {
      case 'spawn': {
        const spawn = boxOf(element);
        if (solids.some((solid) => overlaps(solid, spawn))) {
          return 'The spawn is inside a box, so the player starts on top of it';
        }
        return !!exit && overlaps(spawn, boxOf(exit)) && 'The spawn touches the exit';
      }
      case 'exit': {
        const door = boxOf(element);
        return solids.some((solid) => encloses(solid, door)) && 'The exit is buried in a box';
      }
      case 'image':
        return !images.has(element.image) && 'An image has no picture';
      case 'text':
        return element.content.trim() === '' && 'A text has no words';
      case 'box':
        return false;
    }
  };

  const places = new Map<string, number[]>();
  elements.forEach((element, index) => {
    const fault = faultOf(element);
    if (fault && !places.get(fault)?.push(index)) places.set(fault, [index]);
  });
  const warnings = [...places].map(
    ([message, where]) => ({ severity: 'warning', message, where }) as const,
  );
  return [...missing, ...warnings];
}
