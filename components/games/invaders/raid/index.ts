/** All the art and music that only raids use. */

export { Backdrop } from './Backdrop';
export { Captions } from './Captions';
export { ENDING } from './ending';
export { Hud } from './Hud';
export { describeRaid } from './sprites';
export { poseWave, signatureWave } from './still';
export { tuneOf } from './tunes';
