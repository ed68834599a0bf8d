/** How each kind of element is written in a file. */

import type { Kind } from './level';

const PLACE = ['x', 'y'] as const;
const AREA = [...PLACE, 'width', 'height'] as const;

export const TAGS = {
  spawn: { tag: 'PlayerSpawn', attributes: PLACE },
  exit: { tag: 'PlayerExit', attributes: [...PLACE, 'pinned'] },
  box: { tag: 'Box', attributes: [...AREA, 'sticky'] },
  wall: { tag: 'Wall', attributes: [...AREA, 'pinned'] },
  spikes: { tag: 'Spikes', attributes: [...AREA, 'pinned'] },
  crate: { tag: 'Crate', attributes: PLACE },
  switch: { tag: 'Switch', attributes: [...AREA, 'channel', 'latch'] },
  gate: { tag: 'Gate', attributes: [...AREA, 'channel', 'open'] },
  popUp: { tag: 'PopUp', attributes: [...AREA, 'title'] },
  frame: { tag: 'Frame', attributes: AREA },
  text: { tag: 'Decoration', attributes: [...AREA, 'content', 'size'] },
  image: { tag: 'Decoration', attributes: [...AREA, 'image'] },
  scene: { tag: 'Backdrop', attributes: [...AREA, 'scene'] },
  hand: { tag: 'Hand', attributes: [...PLACE, 'way', 'resize'] },
} as const satisfies Record<Kind, { tag: string; attributes: readonly string[] }>;

/**
 * 1.0.0 passed over the tags and the attribute that have since been given a meaning. This renames them,
 * so that they are still passed over.
 */
export const keepFirstReading = (text: string): string =>
  text
    .replace(
      /(<\/?\s*(?:[^\s<>:]{1,40}:)?)(?=(?:wall|spikes|crate|switch|gate|popup|frame|backdrop|hand)[\s/>])/gi,
      '$1Unused',
    )
    .replace(/<[^\s<>]{0,41}PlayerExit\s[^<>]*/gi, (tag) => tag.replace(/pinned/gi, 'unused'));
