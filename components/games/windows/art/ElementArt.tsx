import { memo, type ReactElement } from 'react';
import { PixelImage } from '@/components/stage/PixelImage';
import { useSay } from '@/lib/browser/input/lessons';
import { ABOUT } from '@/lib/games/windows/about';
import type { Element, Level } from '@/lib/games/windows/format/level';
import styles from '../windows.module.css';
import { areaOf } from './area';
import { CRATE_ART } from './crate';
import { Door, Hand, Note, PopUpArt, Spikes } from './pieces';
import { sceneArt } from './scenes';
import { textureOf } from './textures';
import { GateArt, SwitchArt } from './wiring';

export interface ElementProps {
  readonly element: Element;
  readonly images: Level['images'];
  /** The id of some `Textures`. */
  readonly textures: string;
  /** Leaves out a solid's edge, which is drawn beneath all the solids instead. */
  readonly edgeless?: boolean;
}

function Lesson({ text }: { text: string }): string {
  return useSay(ABOUT)(text);
}

/** One element as a level begins, in level pixels. The spawn and the frame have no art of their own. */
export const ElementArt = memo(function ElementArt(props: ElementProps): ReactElement | null {
  const { element, images, textures, edgeless } = props;
  const area = areaOf(element);
  switch (element.kind) {
    case 'box':
      return element.sticky ? (
        <rect
          {...area}
          rx={2}
          fill={textureOf(textures, 'goo')}
          className={edgeless ? undefined : styles.gooEdge}
        />
      ) : (
        <>
          <rect {...area} fill="var(--ink)" stroke="var(--ink)" strokeWidth={0.75} />
          <rect {...area} height={Math.min(3, area.height)} fill="var(--paper)" opacity={0.3} />
        </>
      );
    case 'wall':
      return element.pinned ? (
        <Note area={area} />
      ) : (
        <rect
          {...area}
          fill={textureOf(textures, 'brick')}
          className={edgeless ? undefined : styles.brickEdge}
        />
      );
    case 'spikes':
    case 'exit': {
      const art = element.kind === 'exit' ? <Door area={area} /> : <Spikes area={area} />;
      return element.pinned ? <Note area={area}>{art}</Note> : art;
    }
    case 'switch':
      return <SwitchArt area={area} channel={element.channel} latch={element.latch} isOn={false} />;
    case 'gate':
      return <GateArt area={area} channel={element.channel} isShut={!element.open} />;
    case 'popUp':
      return <PopUpArt area={area} title={element.title} />;
    case 'hand':
      return <Hand hand={element} />;
    case 'text':
      return (
        <foreignObject {...area} overflow="visible">
          <div className={styles.words} style={{ fontSize: `${element.size}pt` }}>
            <Lesson text={element.content} />
          </div>
        </foreignObject>
      );
    case 'image': {
      const href = images.get(element.image);
      return href ? <image {...area} href={href} preserveAspectRatio="none" /> : null;
    }
    case 'crate':
    case 'scene': {
      const art = element.kind === 'crate' ? CRATE_ART : sceneArt(element.scene);
      return (
        <svg {...area} viewBox={`0 0 ${art.width} ${art.height}`} preserveAspectRatio="none">
          <PixelImage art={art} />
        </svg>
      );
    }
    case 'spawn':
    case 'frame':
      return null;
  }
});
