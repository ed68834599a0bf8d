import { memo, useCallback, useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { World } from '@/lib/engine/world';
import { GLYPH, textWidth } from './glyphs';
import { GlyphText } from './GlyphText';
import { PixelImage } from './PixelImage';
import { SpriteCache, type Describe } from './sprite-cache';
import { spriteTransform, type Sprite } from './sprite';
import { useFrame, useStage } from './stage-context';
import styles from './stage.module.css';
import { between, snap, type Point } from './viewport';

/** A sprite is mounted while its point is within this many pixels of the view. */
const MARGIN = 72;

/** Words on a dark plate, which stands on the origin. */
function Label({ text }: { text: string }): ReactElement {
  const [width, height] = [textWidth(text) + 2, GLYPH.height + 2];
  return (
    <>
      <rect
        x={-Math.round(width / 2)}
        y={-height}
        {...{ width, height }}
        fill="#0b0816"
        opacity={0.7}
      />
      <GlyphText text={text} x={0} y={1 - height} align="middle" colour="#fff" />
    </>
  );
}

type Look = Pick<Sprite, 'id' | 'entity' | 'state' | 'art' | 'opacity' | 'label'>;

const sameLook = (a: Look, b: Look | undefined): boolean =>
  a.id === b?.id && a.art === b.art && a.state === b.state && a.opacity === b.opacity;

/** The sprites on screen. React follows `looks`; positions go straight to the elements. */
class SpriteStore {
  readonly looks = createStore<readonly Look[]>(() => []);
  private readonly elements = new Map<Sprite['id'], SVGGElement>();
  private transforms = new Map<Sprite['id'], string>();

  show(sprites: readonly Sprite[], transforms: Map<Sprite['id'], string>): void {
    for (const [id, transform] of transforms) {
      if (transform === this.transforms.get(id)) continue;
      this.elements.get(id)?.setAttribute('transform', transform);
    }
    this.transforms = transforms;

    const shown = this.looks.getState();
    if (sprites.length !== shown.length || !sprites.every((each, i) => sameLook(each, shown[i]))) {
      this.looks.setState(sprites, true);
    }
  }

  attach(id: Sprite['id'], element: SVGGElement | null): void {
    if (element) this.elements.set(id, element);
    else this.elements.delete(id);
    element?.setAttribute('transform', this.transforms.get(id) ?? '');
  }
}

const SpriteView = memo(function SpriteView({
  store,
  ...look
}: Look & { store: SpriteStore }): ReactElement {
  const attach = useCallback(
    (element: SVGGElement | null) => store.attach(look.id, element),
    [store, look.id],
  );
  return (
    <g
      ref={attach}
      className={styles.sprite}
      data-entity={look.entity}
      data-state={look.state}
      opacity={look.opacity}
    >
      {look.label === undefined ? <PixelImage art={look.art} /> : <Label text={look.label} />}
    </g>
  );
});

interface Props<W> {
  readonly describe: Describe<W>;
  /** False for sprites in a space of their own, which the stage's camera knows nothing of. */
  readonly culled?: boolean;
}

/** Draws a world's entities inside a `Layer`, between their last two ticks. */
export function Sprites<W extends World>({ describe, culled = true }: Props<W>): ReactElement {
  const { viewport } = useStage();
  const [store] = useState(() => new SpriteStore());

  const cache = useMemo(() => new SpriteCache(describe), [describe]);

  useFrame<W>((frame) => {
    const { fraction, camera } = frame;
    const sees = ({ x, y }: Point): boolean =>
      !culled ||
      (Math.abs(x - camera.x - viewport.width / 2) < viewport.width / 2 + MARGIN &&
        Math.abs(y - camera.y - viewport.height / 2) < viewport.height / 2 + MARGIN);
    const { now, before } = cache.spritesAt(frame, sees);
    const sprites = now.filter((sprite) => sprite.entity === 'player' || sees(sprite));

    const transforms = sprites.map((sprite) => {
      const { x, y } = sprite.abrupt ? sprite : between(before.get(sprite.id), sprite, fraction);
      const point = { x: snap(x, viewport), y: snap(y, viewport) };
      return [sprite.id, spriteTransform(sprite, point)] as const;
    });
    store.show(sprites, new Map(transforms));
  });

  return (
    <>
      {useStore(store.looks).map(({ id, entity, state, art, opacity, label }) => (
        <SpriteView key={id} {...{ store, id, entity, state, art, opacity, label }} />
      ))}
    </>
  );
}

/** Sprites that never move, for a thumbnail. */
export function StillSprites({ sprites }: { sprites: readonly Sprite[] }): ReactElement {
  return (
    <>
      {sprites.map((sprite) => (
        <g key={sprite.id} transform={spriteTransform(sprite, sprite)}>
          <PixelImage art={sprite.art} />
        </g>
      ))}
    </>
  );
}
