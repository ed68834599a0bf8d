/** Switches and gates. Each channel has a shape as well as a colour. */

import type { ReactElement } from 'react';
import { clamp } from '@/lib/engine/numbers';
import type { Channel } from '@/lib/games/windows/format/level';
import styles from '../windows.module.css';
import type { Area } from './area';

const OUTLINE = '#15121f';
/** In level pixels. */
const LONG = 120;
const SIGN_GAP = 70;
const SLACK = 24;

const MOST_SIGNS = 12;

const CHANNEL_LOOKS: Readonly<Record<Channel, { colour: string; sign: string }>> = {
  circle: { colour: '#ff6fa5', sign: 'M-4.5 0a4.5 4.5 0 1 1 0 .1z' },
  triangle: { colour: '#2fd6b5', sign: 'M0-5l5.5 9.5h-11z' },
  square: { colour: '#ffb627', sign: 'M-4-4h8v8h-8z' },
  diamond: { colour: '#ab8dff', sign: 'M0-5.5L5.5 0 0 5.5-5.5 0z' },
};

interface Props {
  readonly area: Area;
  readonly channel: Channel;
}

/** The channel's shape in white, repeated along a long part. */
function Signs({ area: { x, y, width, height }, channel }: Props): ReactElement {
  const count = clamp(Math.round(Math.max(width, height) / SIGN_GAP), 1, MOST_SIGNS);
  return (
    <g fill="#fff" stroke={OUTLINE} strokeWidth={1.2} strokeLinejoin="round">
      {Array.from({ length: count }, (_, place) => {
        const along = (place + 0.5) / count;
        const [across, down] = width > height ? [along, 0.5] : [0.5, along];
        const transform = `translate(${x + width * across} ${y + height * down}) scale(1.45)`;
        return <path key={place} d={CHANNEL_LOOKS[channel].sign} transform={transform} />;
      })}
    </g>
  );
}

/** A slack cable from a switch to each of its gates. It is dotted until the switch is on. */
export function Cable(props: Props & { gates: readonly Area[]; isOn: boolean }): ReactElement {
  const { area, channel, gates, isOn } = props;
  const middleOf = ({ x, y, width, height }: Area) => [x + width / 2, y + height / 2] as const;
  const [x, y] = middleOf(area);
  const spans = gates
    .map(middleOf)
    .map(([toX, toY]) => `M${x} ${y}Q${(x + toX) / 2} ${Math.max(y, toY) + SLACK} ${toX} ${toY}`);
  return (
    <path
      d={spans.join('')}
      fill="none"
      stroke={`color-mix(in srgb, ${CHANNEL_LOOKS[channel].colour} 75%, var(--words))`}
      strokeWidth={2.5}
      strokeLinecap="round"
      strokeDasharray={isOn ? undefined : '0 7'}
      opacity={0.7}
    />
  );
}

/** One that latches is square, like a tick box. One that must be held is round, like a button. */
export function SwitchArt(props: Props & { latch: boolean; isOn: boolean }): ReactElement {
  const { area, channel, latch, isOn } = props;
  const { colour } = CHANNEL_LOOKS[channel];
  const rx = latch ? 1 : Math.min(area.width, area.height) / 2;
  return (
    <>
      {isOn && <rect {...area} rx={rx} stroke={colour} strokeWidth={12} opacity={0.35} />}
      <rect
        {...area}
        rx={rx}
        fill={isOn ? '#fff' : colour}
        // A long one must not be taken for a gate.
        fillOpacity={Math.max(area.width, area.height) > LONG ? 0.45 : 1}
        stroke={isOn ? colour : OUTLINE}
        strokeWidth={2}
      />
      <Signs {...{ area, channel }} />
      {latch && isOn && (
        <path
          d={`M${area.x + area.width - 8} ${area.y - 2}l5 5 9-12`}
          fill="none"
          stroke={colour}
          strokeWidth={4}
        />
      )}
    </>
  );
}

/** An open gate leaves its outline, so that the player can see where it will shut. */
export function GateArt({ area, channel, isShut }: Props & { isShut: boolean }): ReactElement {
  const { x, y, width, height } = area;
  const { colour } = CHANNEL_LOOKS[channel];
  const slats =
    width > height ? `M${x} ${y + height / 2}h${width}` : `M${x + width / 2} ${y}v${height}`;
  return (
    <>
      <rect
        {...area}
        fill={colour}
        fillOpacity={0.14}
        stroke={colour}
        strokeWidth={2}
        strokeDasharray="4 4"
      />
      <g className={styles.gate} data-shut={isShut} data-wide={width > height}>
        <rect {...area} fill={colour} stroke={OUTLINE} strokeWidth={2} />
        <path
          d={slats}
          stroke={OUTLINE}
          strokeWidth={Math.min(width, height)}
          strokeDasharray="2 8"
          opacity={0.25}
        />
      </g>
      <Signs {...{ area, channel }} />
    </>
  );
}
