import type { ReactElement } from 'react';
import { GlyphText } from '@/components/stage/GlyphText';
import { INK } from '@/components/stage/ink';
import { Layer, Overlay } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { RunTime } from '@/components/stage/RunTime';
import { useStage } from '@/components/stage/stage-context';
import type { Point } from '@/components/stage/viewport';
import { stateOf } from '@/lib/engine/behaviour';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { player } from '@/lib/games/runner/entities/player';
import type { RunnerWorld } from '@/lib/games/runner/world';
import { ICONS } from '../art/loot';
import { EXIT_GREEN, GOLD, PANEL, schemeOf, STEEL } from '../art/schemes';
import { Minimap } from './Minimap';
import { LINE_HEIGHT, type Layout } from '../layout';

const MARGIN = 6;
const FIRST_ROW = 5;
const SECOND_ROW = 18;
const WAY_OUT = 'The way is open: climb to the top row!';

/** While time is short it sits on a red plate, which pulses with each second's chime. */
function Countdown({ x, y }: Point): ReactElement | null {
  const halves = useWorld(
    ({ clock }: RunnerWorld) => clock && Math.ceil((2 * clock.ticksLeft) / TICKS_PER_SECOND),
  );
  const state = useWorld(({ clock }: RunnerWorld) => clock && stateOf(clock));
  if (halves === null) return null;
  const urgent = state !== 'running';
  const text = `${Math.ceil(halves / 2)}${urgent ? '!' : ''}`;
  return (
    <g data-entity="clock" data-state={state} transform={`translate(${x} ${y})`}>
      {urgent && <rect x={-3} y={-3} width={36} height={12} fill={halves % 2 ? INK.R : INK.r} />}
      <PixelImage art={ICONS.clock} y={-1} />
      <GlyphText text={text} x={13} y={0} colour={urgent ? INK.w : INK.c} />
    </g>
  );
}

export function Hud({ layout: { header, compact } }: { layout: Layout }): ReactElement {
  const { width } = useStage().viewport;
  const level = useWorld(({ grid }: RunnerWorld) => grid.level);
  const lives = useWorld((world: RunnerWorld) => player.context(world.player).lives);
  const coinsLeft = useWorld((world: RunnerWorld) => world.coinsLeft);
  const score = useWorld((world) => world.score);
  const right = width - MARGIN;
  const y = FIRST_ROW;
  const tallies = compact ? { x: MARGIN, y: SECOND_ROW } : { x: 152, y };
  return (
    <Overlay height={header}>
      <rect width={width} height={header} fill={PANEL} />
      <GlyphText text={`Level ${level.number}`} x={MARGIN} y={y} colour={INK.w} />
      <GlyphText text={`${level.variant} rules`} x={63} y={y} colour={schemeOf(level).brick[0]} />
      <g transform={`translate(${tallies.x} ${tallies.y})`}>
        <PixelImage art={ICONS.life} y={-1} />
        <GlyphText text={`×${lives}`} x={11} y={0} colour={INK.w} />
        <PixelImage art={ICONS.coin} x={35} y={-3} />
        <GlyphText text={`${coinsLeft} left`} x={50} y={0} colour={GOLD[1]} />
        <Countdown x={110} y={0} />
      </g>
      <RunTime x={compact ? right : right - 84} y={tallies.y} align="end" colour={STEEL[0]} />
      <GlyphText text="Score" x={right - 41} y={y} align="end" colour={STEEL[1]} />
      <GlyphText
        text={String(score).padStart(6, '0')}
        x={right}
        y={y}
        align="end"
        colour={GOLD[1]}
      />
    </Overlay>
  );
}

/** The strip along the bottom of the view: the level's hint, and then the way out. */
export function Footer({ layout: { footer, hint, minimapTop } }: { layout: Layout }): ReactElement {
  const { width, height } = useStage().viewport;
  const revealed = useWorld(({ grid }: RunnerWorld) => grid.revealed);
  return (
    <Layer size={{ width, height: footer + 1 }} scroll={() => ({ x: 0, y: footer - height })}>
      <rect width={width} height={footer + 1} fill={PANEL} />
      {(revealed ? [WAY_OUT] : hint).map((text, line) => (
        <GlyphText
          key={line}
          text={text}
          x={width >> 1}
          y={4 + line * LINE_HEIGHT}
          align="middle"
          colour={revealed ? EXIT_GREEN : STEEL[0]}
        />
      ))}
      {minimapTop !== null && <Minimap x={width >> 1} y={minimapTop} />}
    </Layer>
  );
}
