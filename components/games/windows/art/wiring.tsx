/** Switches and gates. Each channel has a shape as well as a colour. */

import type { ReactElement } from 'react';
import type { Channel } from '@/lib/games/windows/format/level';
import styles from '../windows.module.css';
import type { Area } from './area';

const OUTLINE = '#15121f';
/** In level pixels. */
const LONG = 120;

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

function Sign({ area, channel, fill }: Props & { fill: string }): ReactElement {
  const middle = `translate(${area.x + area.width / 2} ${area.y + area.height / 2})`;
  return <path d={CHANNEL_LOOKS[channel].sign} transform={middle} fill={fill} />;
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
      <Sign {...{ area, channel }} fill={OUTLINE} />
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
      <Sign {...{ area, channel }} fill={colour} />
      <g className={styles.gate} data-shut={isShut} data-wide={width > height}>
        <rect {...area} fill={colour} stroke={OUTLINE} strokeWidth={2} />
        <path
          d={slats}
          stroke={OUTLINE}
          strokeWidth={Math.min(width, height)}
          strokeDasharray="2 8"
          opacity={0.25}
        />
        <Sign {...{ area, channel }} fill={OUTLINE} />
      </g>
    </>
  );
}
