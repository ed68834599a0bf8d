import type { ComponentProps, ReactElement } from 'react';
import { formatTime } from '@/lib/engine/display';
import { GlyphText } from './GlyphText';
import { useWorld } from './run-context';

/** The run's time in hundredths. It is a component of its own because it changes every tick. */
export function RunTime(props: Omit<ComponentProps<typeof GlyphText>, 'text'>): ReactElement {
  return <GlyphText text={useWorld(({ tick }) => formatTime(tick))} {...props} />;
}
