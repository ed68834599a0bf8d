/** Reading gamepads, whatever their mapping. */

import type { Tilt } from '@/lib/engine/game';

const STANDARD = [
  'A',
  'B',
  'X',
  'Y',
  'L',
  'R',
  'L',
  'R',
  'Back',
  'Start',
  null,
  null,
  'up',
  'down',
  'left',
  'right',
] as const;

export type PadButton = NonNullable<(typeof STANDARD)[number]>;

/** Pads without a mapping put Back and Start at 8 and 9, or at 6 and 7 if their triggers are axes. */
const TRIGGERS_AS_AXES = {
  buttons: 11,
  mapping: ['A', 'B', 'X', 'Y', 'L', 'R', 'Back', 'Start'],
} as const;

/** A stick must go further to press a direction than to keep it, so that it never flutters. */
const PRESS = 0.5;
const KEEP = 0.35;
const DEAD_ZONE = 0.2;

/** Some pads report the d-pad as this one axis: -1 is up, and each 2/7 is an eighth of a turn. */
const HAT_AXIS = 9;
const HAT = ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left'];

export interface PadState {
  readonly down: ReadonlySet<PadButton>;
  /** The right stick. */
  readonly tilt: Tilt;
}

type Hardware = Pick<Gamepad, 'mapping' | 'axes'> & { buttons: readonly { pressed: boolean }[] };

/** Reads one pad. It learns which axes are a d-pad, since triggers are axes too and rest at -1. */
export class PadReader {
  private last: ReadonlySet<PadButton> = new Set();
  private readonly centred = new Set<number>();
  private readonly analogue = new Set<number>();

  read({ mapping, axes, buttons }: Hardware): PadState {
    const isStandard = mapping === 'standard';
    const few =
      !isStandard &&
      buttons.length <= TRIGGERS_AS_AXES.buttons &&
      axes.length >= 8 &&
      axes.length <= HAT_AXIS;
    const names = few ? TRIGGERS_AS_AXES.mapping : STANDARD;
    const down = new Set<PadButton>(
      buttons.flatMap(({ pressed }, place) => (pressed && names[place]) || []),
    );
    const lean = (value: number, less: PadButton, more: PadButton): void => {
      const way = value < 0 ? less : more;
      if (Math.abs(value) > (this.last.has(way) ? KEEP : PRESS)) down.add(way);
    };
    lean(axes[0] ?? 0, 'left', 'right');
    lean(axes[1] ?? 0, 'up', 'down');

    if (!isStandard && axes.length > HAT_AXIS) {
      const turn = ((axes[HAT_AXIS] ?? 0) + 1) * 3.5;
      const ways = Math.abs(turn - Math.round(turn)) < 0.1 ? HAT[Math.round(turn)] : undefined;
      for (const way of ways?.split(' ') ?? []) down.add(way as PadButton);
    } else if (!isStandard && axes.length >= 4) {
      lean(this.digital(axes, axes.length - 2), 'left', 'right');
      lean(this.digital(axes, axes.length - 1), 'up', 'down');
    }
    this.last = down;

    const [x = 0, y = 0] = isStandard ? axes.slice(2, 4) : few ? axes.slice(3, 5) : [];
    return { down, tilt: Math.hypot(x, y) < DEAD_ZONE ? { x: 0, y: 0 } : { x, y } };
  }

  /** An axis's value, if it has been seen at rest in the centre and never part of the way. */
  private digital(axes: readonly number[], place: number): number {
    const value = axes[place] ?? 0;
    if (Math.abs(value) < 0.05) this.centred.add(place);
    else if (Math.abs(value) < 0.95) this.analogue.add(place);
    return this.centred.has(place) && !this.analogue.has(place) ? value : 0;
  }
}
