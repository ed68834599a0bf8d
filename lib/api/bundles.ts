/** A game's shipped files are also served as two bundles, since a campaign can have over a hundred. */

export const BUNDLE_PARTS = ['levels', 'data'] as const;

/** `levels` is the level files. `data` is the JSON beside them: solutions, marks and older texts. */
export type BundlePart = (typeof BUNDLE_PARTS)[number];

export const partWith = (file: string): BundlePart => (file.endsWith('.json') ? 'data' : 'levels');
