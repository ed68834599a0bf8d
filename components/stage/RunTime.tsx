import { useLayoutEffect, useRef, type ComponentProps, type ReactElement } from 'react';
import { formatTime } from '@/lib/engine/display';
import { GLYPH, textPath } from './glyphs';
import { leftOf, type GlyphText } from './GlyphText';
import type { Art } from './pixel-art';
import { PixelImage } from './PixelImage';
import { useRunStore } from './run-context';

/**
 * The run's time in hundredths. It changes every tick, so its outlines go straight to the elements,
 * as a sprite's position does. `draw` must give the same colours for every time.
 */
export function TimeArt({ draw }: { draw: (time: string) => Art }): ReactElement {
  const store = useRunStore();
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const paths = group.current?.querySelectorAll('path');
    let shownTick = -1;
    function show(): void {
      const { tick } = store.getState().world;
      if (tick === shownTick) return;
      shownTick = tick;
      const time = formatTime(tick);
      group.current?.setAttribute('aria-label', time);
      draw(time).paths.forEach(({ d }, place) => paths?.[place]?.setAttribute('d', d));
    }
    show();
    return store.subscribe(show);
  }, [store, draw]);
  const time = formatTime(store.getState().world.tick);
  return (
    <g ref={group} role="img" aria-label={time}>
      <PixelImage art={draw(time)} />
    </g>
  );
}

export function RunTime(props: Omit<ComponentProps<typeof GlyphText>, 'text'>): ReactElement {
  const { y, colour, shadow } = props;
  function draw(text: string): Art {
    const x = leftOf({ ...props, text });
    const face = { colour, d: textPath(text, x, y) };
    const paths = shadow ? [{ colour: shadow, d: textPath(text, x + 1, y + 1) }, face] : [face];
    return { ...GLYPH, paths };
  }
  return <TimeArt draw={draw} />;
}
