import { errorsFirst, type Finding } from '@/lib/editor/adapter';
import { overlaps } from '@/lib/engine/collision';
import { encloses, faultsOf, type Fault } from '@/lib/games/windows/format/faults';
import type { Element, Level } from '@/lib/games/windows/format/level';
import { boxOf, solidsOf } from '@/lib/games/windows/format/layout';
import type { Selection } from './document';

/** What a file may hold without a word from `check`, and its maker still would not want. */
function slipsIn({ elements, images }: Level): Fault[] {
  const solids = solidsOf(elements);
  const exit = elements.find(({ kind }) => kind === 'exit');
  const hasPopUp = elements.some(({ kind }) => kind === 'popUp');
  const slipOf = (element: Element): string | false => {
    switch (element.kind) {
      case 'spawn':
        return !!exit && overlaps(boxOf(element), boxOf(exit)) && 'The spawn touches the exit';
      case 'exit': {
        const isBuried = solids.some((solid) => encloses(solid, boxOf(element)));
        return isBuried && !element.pinned && !hasPopUp && 'The exit is buried in a box';
      }
      case 'image':
        return !images.has(element.image) && 'An image has no picture';
      case 'text':
        return element.content.trim() === '' && 'A text has no words';
      default:
        return false;
    }
  };
  return elements.flatMap((element, index) => {
    const message = slipOf(element);
    return message ? { severity: 'warning' as const, message, index } : [];
  });
}

/** What is amiss in a level, errors first. Elements with the same fault share one finding. */
export function inspect(level: Level): Finding<Selection>[] {
  const missing = (['spawn', 'exit'] as const)
    .filter((wanted) => !level.elements.some(({ kind }) => kind === wanted))
    .map((kind) => ({ severity: 'error', message: `The level has no ${kind}` }) as const);

  const found = new Map<string, Finding<Selection> & { where: number[] }>();
  for (const { severity, message, index } of [...faultsOf(level), ...slipsIn(level)]) {
    if (!found.get(message)?.where.push(index))
      found.set(message, { severity, message, where: [index] });
  }
  return errorsFirst([...missing, ...found.values()]);
}
