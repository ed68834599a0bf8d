import { pixelArt } from '@/components/stage/pixel-art';

/** It is drawn at twice its size. */
export const CRATE_ART = pixelArt(
  { k: '#4a2a10', b: '#d9964a', l: '#f2bd78', d: '#a96a2c' },
  `
  kkkkkkkkkkkkkkkk
  kllllllllllllllk
  klkbbbbbbbbbbkbk
  klbkkkkkkkkkkbbk
  klbkdddddklbkbbk
  klbkddddklbbkbbk
  klbkdddklbbkkbbk
  klbkddklbbkdkbbk
  klbkdklbbkddkbbk
  klbkklbbkdddkbbk
  klbklbbkddddkbbk
  klbkbbkdddddkbbk
  klbkkkkkkkkkkbbk
  klkbbbbbbbbbbkbk
  kddddddddddddddk
  kkkkkkkkkkkkkkkk`,
);
