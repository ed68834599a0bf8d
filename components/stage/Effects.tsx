import { useMemo, useRef, useState, type ReactElement } from 'react';
import { textWidth } from './glyphs';
import { GlyphText } from './GlyphText';
import { Particles, type Burst } from './particles';
import { useFrame, useStage } from './stage-context';
import type { Point } from './viewport';

/** What the player sees of a cue. */
export interface Effect {
  readonly burst?: Burst;
  /** In game pixels. */
  readonly shake?: number;
  /** Words that float up. Without `text` they are the cue's value. `drop` starts them lower. */
  readonly popUp?: { readonly colour: string; readonly text?: string; readonly drop?: number };
}

interface PopUp extends Point {
  readonly text: string;
  readonly colour: string;
  readonly born: number;
}

const POP_UP_TICKS = 42;
const POP_UP_RISE = 12;

interface Props {
  /** By the type of the cue. */
  readonly effects: Readonly<Record<string, Effect>>;
  /** How many of the world's units make a game pixel. */
  readonly unit: number;
}

/** Turns cues into particles, pop-ups and shake, inside a `Layer`. */
export function Effects({ effects, unit }: Props): ReactElement {
  const stage = useStage();
  const [particles] = useState(() => new Particles());
  const [popUps, setPopUps] = useState<readonly (PopUp & { rise: number })[]>([]);
  const paths = useRef<SVGGElement>(null);
  const drawn = useRef<ReadonlyMap<string, string>>(new Map());
  const shownAttempt = useRef(-1);
  const colours = useMemo(
    () => [...new Set(Object.values(effects).flatMap(({ burst }) => burst?.colours ?? []))],
    [effects],
  );

  useFrame(({ cues, elapsed, clock, attempt }) => {
    const restarted = attempt !== shownAttempt.current;
    shownAttempt.current = attempt;
    if (restarted) particles.clear();

    const fresh: PopUp[] = [];
    for (const cue of cues) {
      const { burst, shake, popUp } = effects[cue.type] ?? {};
      const at = { x: cue.x / unit, y: cue.y / unit };
      if (burst) particles.add(burst, at);
      if (shake) stage.shake(shake);
      if (!popUp) continue;
      const y = at.y + (popUp.drop ?? 0);
      const { colour, text = String(cue.value) } = popUp;
      const half = textWidth(text) / 2;
      const x = Math.max(half, Math.min(stage.bounds.width - half, at.x));
      fresh.push({ x, y, text, colour, born: clock });
    }

    const outlines = particles.advance(elapsed);
    colours.forEach((colour, index) => {
      const d = outlines.get(colour);
      if (d !== drawn.current.get(colour))
        paths.current?.children[index]?.setAttribute('d', d ?? '');
    });
    drawn.current = outlines;

    const riseOf = ({ born }: PopUp): number => Math.min(POP_UP_RISE, (clock - born) >> 1);
    const isOver = ({ born }: PopUp): boolean => restarted || clock - born >= POP_UP_TICKS;
    if (fresh.length === 0 && popUps.every((each) => !isOver(each) && each.rise === riseOf(each)))
      return;
    setPopUps((shown) =>
      [...(restarted ? [] : shown), ...fresh]
        .filter(({ born }) => clock - born < POP_UP_TICKS)
        .map((each) => ({ ...each, rise: riseOf(each) })),
    );
  });

  return (
    <>
      <g ref={paths}>
        {colours.map((colour) => (
          <path key={colour} fill={colour} />
        ))}
      </g>
      {popUps.map(({ x, y, rise, text, colour }, index) => (
        <GlyphText
          key={index}
          {...{ text, colour }}
          x={Math.round(x)}
          y={Math.round(y) - 14 - rise}
          align="middle"
          shadow="#000"
        />
      ))}
    </>
  );
}
