/** What can be wrong with a map whose elements are each sound. `check` and the editor both report these. */

import { overlaps, type Box } from '@/lib/engine/collision';
import { SUB, WINDOW } from '../tuning';
import { boxOf, solidsOf } from './layout';
import { framedView, isPinned, ofKind, type Element, type Level } from './level';

export interface Fault {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** The place of the element that it is about. */
  readonly index: number;
}

/** Each of these is moved, or tested against every solid, on every tick. */
const MOST_OF_A_KIND = { crate: 16, switch: 32, gate: 32, popUp: 4, frame: 1 } as const;
const PLURALS = {
  crate: 'crates',
  switch: 'switches',
  gate: 'gates',
  popUp: 'pop-ups',
  frame: 'frame',
} as const;

/** In desk pixels: the least that a frame may let the window shrink to. */
const SMALLEST_WINDOW = { width: 160, height: 80 } as const;

export const encloses = (outer: Box, inner: Box): boolean =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  outer.x + outer.width >= inner.x + inner.width &&
  outer.y + outer.height >= inner.y + inner.height;

function overLimits(elements: readonly Element[]): Fault[] {
  return (Object.keys(PLURALS) as (keyof typeof PLURALS)[]).flatMap((kind) => {
    const extra = ofKind(elements, kind)[MOST_OF_A_KIND[kind]];
    const message = `A level has a limit of ${MOST_OF_A_KIND[kind]} ${PLURALS[kind]}`;
    return extra ? { severity: 'error', message, index: elements.indexOf(extra) } : [];
  });
}

function viewBox(level: Level): Box | undefined {
  const view = framedView(level);
  if (!view) return undefined;
  const [x, y] = [view.left * SUB, view.top * SUB];
  return { x, y, width: view.right * SUB - x, height: view.bottom * SUB - y };
}

export function faultsOf(level: Level): Fault[] {
  const { elements, zoom } = level;
  const tooMany = overLimits(elements);
  if (tooMany.length > 0) return tooMany;
  const solids = solidsOf(elements);
  const view = viewBox(level);
  const [switches, gates] = [ofKind(elements, 'switch'), ofKind(elements, 'gate')];
  const bodies = [...ofKind(elements, 'crate'), ...ofKind(elements, 'spawn')];
  const shutGates = gates.filter(({ open }) => !open);

  function errorIn(element: Element): string | false {
    if (element.kind === 'frame') {
      const fits = (side: 'width' | 'height'): boolean =>
        element[side] * zoom >= SMALLEST_WINDOW[side] && element[side] * zoom <= WINDOW[side];
      const size = ({ width, height }: { width: number; height: number }): string =>
        [width, height].map((length) => Math.floor(length / zoom)).join(' x ');
      const range = `from ${size(SMALLEST_WINDOW)} to ${size(WINDOW)}`;
      return !(fits('width') && fits('height')) && `The frame must be ${range}`;
    }
    if (element.kind !== 'crate' && element.kind !== 'spawn') return false;
    const box = boxOf(element);
    if (view && !encloses(view, box)) return `The ${element.kind} is outside the window`;
    if (element.kind === 'spawn') return false;
    const others = [...shutGates, ...bodies.filter((body) => body !== element)].map(boxOf);
    const isBuried = [...solids, ...others].some((solid) => overlaps(solid, box));
    return isBuried && 'A crate overlaps something solid';
  }

  function warningOn(element: Element): string | false {
    switch (element.kind) {
      case 'spawn': {
        const isBuried = solids.some((solid) => overlaps(solid, boxOf(element)));
        return isBuried && 'The spawn is inside a box, so the player starts on top of it';
      }
      case 'switch': {
        const isUsed = gates.some(({ channel }) => channel === element.channel);
        return !isUsed && `No gate has the ${element.channel} of this switch`;
      }
      case 'gate': {
        const isWorked = switches.some(({ channel }) => channel === element.channel);
        return !isWorked && `No switch has the ${element.channel} of this gate, so it never moves`;
      }
      case 'exit': {
        const isOutside = view && !isPinned(element) && !overlaps(view, boxOf(element));
        return !!isOutside && 'The exit is outside the window, and is not pinned';
      }
      default:
        return false;
    }
  }

  return elements.flatMap((element, index): Fault | [] => {
    const error = errorIn(element);
    const message = error || warningOn(element);
    return message ? { severity: error ? 'error' : 'warning', message, index } : [];
  });
}
