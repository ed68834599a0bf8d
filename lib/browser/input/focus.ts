/** Working a page without a pointer or a keyboard: moving the focus, and changing what has it. */

import { reveal } from './framed';
import type { Direction } from './bindings';

const FOCUSABLE = 'a[href], button, input, select, textarea, summary';

const WAYS: Readonly<Record<Direction, { x: number; y: number }>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};
/** How much worse it is to be off to one side than to be further on. */
const SIDEWAYS_COST = 3;

/** What can take the focus: all of the page, or only a modal dialog while one is open. */
function candidates(): HTMLElement[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (each) => each.offsetWidth > 0 && !each.matches(':disabled, [tabindex="-1"], [inert] *'),
  );
}

/** Infinity for a box that does not lie that way. Left and right keep to their row while they can. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const { x, y } = WAYS[direction];
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const shiftX = to.left + to.right - from.left - from.right;
  const shiftY = to.top + to.bottom - from.top - from.bottom;
  const [ahead, aside, drift] = x === 0 ? [gapY, gapX, shiftX] : [gapX, gapY, shiftY];
  if (shiftX * x + shiftY * y <= 0 || ahead < -4) return Infinity;
  const offRow = x !== 0 && aside > 0 ? innerWidth : 0;
  return offRow + ahead + SIDEWAYS_COST * Math.max(0, aside) + Math.abs(drift) / 100;
}

function focus(element: HTMLElement | undefined): void {
  element?.focus({ preventScroll: true });
  reveal(element, { block: 'center' });
}

/** What has the focus. If nothing has, the page's main button takes it, and this gives null. */
export function focused(): HTMLElement | null {
  const all = candidates();
  const current = all.find((each) => each === document.activeElement);
  if (!current) focus(all.find((each) => each.matches('[data-primary]')) ?? all[0]);
  return current ?? null;
}

/** With nothing further that way the page scrolls, so that its last text can be read. */
export function moveFocus(from: HTMLElement, direction: Direction): void {
  const box = from.getBoundingClientRect();
  const [nearest] = candidates()
    .map((element) => ({
      element,
      cost: distance(box, element.getBoundingClientRect(), direction),
    }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  if (nearest) focus(nearest.element);
  else scrollBy(0, (WAYS[direction].y * innerHeight) / 3);
}

/** Sets a field's value in the way that React notices. */
export function enterValue(field: HTMLInputElement | HTMLSelectElement, value: string): void {
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A slider moves by its step, or by a fiftieth if that is more. */
const SLIDER_STOPS = 50;

/** Turns a slider or a list one notch, and says whether the element is either. */
export function turn(element: HTMLElement, notch: number): boolean {
  if (element instanceof HTMLSelectElement) {
    enterValue(element, element.options[element.selectedIndex + notch]?.value ?? element.value);
    return true;
  }
  if (!(element instanceof HTMLInputElement) || element.type !== 'range') return false;
  const span = Number(element.max) - Number(element.min);
  const step = Math.max(Number(element.step) || 1, span / SLIDER_STOPS);
  enterValue(element, String(element.valueAsNumber + notch * step));
  return true;
}
