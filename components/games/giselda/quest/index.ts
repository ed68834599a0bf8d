export { endingOf } from './ending';
export { calmTune } from './tunes';
