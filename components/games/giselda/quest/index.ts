export { Dawn, DAWN_MS } from './Dawn';
export { endingOf } from './ending';
export { gatewayArt } from './gateways';
export { relicCaption } from './relics';
export { calmTune } from './tunes';
