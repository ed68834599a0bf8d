/* eslint-disable @next/next/no-img-element -- These elements are drawn into a PNG, not a page. */

import { ImageResponse } from 'next/og.js';
import type { ReactElement } from 'react';
import type { Size } from '@/components/stage/viewport';
import { PREVIEW_SIZE, THUMBNAIL_SIZE } from '@/lib/api/previews';
import type { Painting, PicturedLevel, PreviewCard } from '@/lib/api/previews';
import { drawable, FONTS } from './fonts';
import { pictureOf } from './level-picture';

const NIGHT = '#0b0816';
const BAND_HEIGHT = 176;
const MARGIN = 44;
const GAP = 6;

interface LineProps {
  readonly text: string;
  readonly colour: string;
  readonly largest: number;
  readonly smallest: number;
}

/** One line that shrinks to fit, and is then cut short. The font's letters are as wide as they are high. */
function Line({ text, colour, largest, smallest }: LineProps): ReactElement {
  const room = PREVIEW_SIZE.width - 2 * MARGIN;
  const fitting = Math.floor(room / Math.max(1, text.length) / 4) * 4;
  const fontSize = Math.max(smallest, Math.min(largest, fitting));
  const most = Math.floor(room / fontSize);
  return (
    <div style={{ color: colour, fontSize, whiteSpace: 'pre' }}>
      {text.length > most ? `${text.slice(0, most - 1)}…` : text}
    </div>
  );
}

const PICTURE_HEIGHT = PREVIEW_SIZE.height - BAND_HEIGHT;
/** That of a level's thumbnail. */
const THUMBNAIL_ASPECT = 8 / 5;

/** Several levels share the width. One is shown whole, beside its game's title image. */
function panelsOf({ levels }: PreviewCard): { level: PicturedLevel; width: number }[] {
  const [level, second] = levels;
  const room = PREVIEW_SIZE.width - GAP * Math.max(1, levels.length - 1);
  if (second || !level?.text) {
    return levels.map((each) => ({ level: each, width: Math.ceil(room / levels.length) }));
  }
  const width = Math.round(PICTURE_HEIGHT * THUMBNAIL_ASPECT);
  return [
    { level: { game: level.game }, width: room - width },
    { level, width },
  ];
}

async function drawLevel(level: PicturedLevel, size: Size, key = 0): Promise<ReactElement> {
  const { src, background } = await pictureOf(level, size);
  return (
    <div key={key} style={{ display: 'flex', background, ...size }}>
      <img src={src} alt="" {...size} />
    </div>
  );
}

async function drawPanels(card: PreviewCard): Promise<ReactElement> {
  const panels = panelsOf(card).map(({ level, width }, place) =>
    drawLevel(level, { width, height: PICTURE_HEIGHT }, place),
  );
  return (
    <div style={{ display: 'flex', gap: GAP, height: PICTURE_HEIGHT }}>
      {await Promise.all(panels)}
    </div>
  );
}

async function drawCard(card: PreviewCard): Promise<ReactElement> {
  const { site, headline, caption, accent } = card;
  const whole = { display: 'flex', flexDirection: 'column', width: '100%' } as const;
  return (
    <div style={{ ...whole, height: '100%', background: NIGHT, fontFamily: FONTS[0]?.name }}>
      {await drawPanels(card)}
      <div
        style={{
          ...whole,
          justifyContent: 'center',
          gap: 22,
          height: BAND_HEIGHT,
          paddingLeft: MARGIN,
          borderTop: `6px solid ${accent}`,
        }}
      >
        <Line text={drawable(headline)} colour="#f4efff" largest={56} smallest={24} />
        <Line text={drawable(caption)} colour={accent} largest={24} smallest={16} />
      </div>
      <div
        style={{
          position: 'absolute',
          display: 'flex',
          top: 24,
          left: MARGIN - 16,
          padding: '14px 16px 10px',
          borderRadius: 8,
          background: NIGHT,
        }}
      >
        <Line text={drawable(site)} colour={accent} largest={24} smallest={24} />
      </div>
    </div>
  );
}

/** Draws the picture of a link, or a level's thumbnail. It is the entry of the thread that does so. */
export async function paint(painting: Painting): Promise<Uint8Array> {
  const [picture, size] =
    'thumbnail' in painting
      ? [await drawLevel(painting.thumbnail, THUMBNAIL_SIZE), THUMBNAIL_SIZE]
      : [await drawCard(painting), PREVIEW_SIZE];
  return new Uint8Array(await new ImageResponse(picture, { ...size, fonts: FONTS }).arrayBuffer());
}
