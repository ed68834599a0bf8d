import { readFileSync } from 'node:fs';
import { touches } from '@/lib/engine/collision';
import { ARENA, BOTH_MOVES, mapText } from './ride';

/** These follow a track or stand where the map put them, whatever is in the way. */
const UNHINDERED = [
  'bat',
  'platform',
  'trap',
  'crab',
  'saw',
  'bell',
  'switch',
  'avalanche',
  'drift',
  'shutter',
  'golden',
];

export function bodiesInWalls({ rider, things, terrain }) {
  const solid = things.filter(
    ({ species, chartState }) =>
      !UNHINDERED.includes(species.kind) && chartState.snapshot.state !== 'defeated',
  );
  return [rider, ...solid]
    .filter((body) => touches(terrain.walls, body))
    .map(({ species, x, y }) => `${species?.kind ?? 'rider'} at ${x}, ${y}`);
}

const SWINGS = 'attack*6 idle*14 '.repeat(30);
const scenario = (drawing, inputs, invincible = false) => ({
  text: mapText(drawing, { legend: { m: 'platform(2,0)' }, header: BOTH_MOVES }),
  inputs,
  invincible,
});

/** The Slicer's solution is too quick for its last attack, so this stops short and waits for it. */
function slicerAtItsWorst() {
  const read = (ending) => readFileSync(`public/levels/pizza/24-the-slicer.${ending}`, 'utf8');
  const holds = JSON.parse(read('replay.json')).inputs.split(' ');
  const inputs = [...holds.slice(0, -25), 'idle*900'].join(' ');
  return { text: read('txt'), inputs, invincible: true };
}

export const playerOf = (world) => world.rider;

export const SCENARIOS = [
  scenario('@.^.~ ####~', 'right*900'),
  scenario('@.~ ##~ ###', 'right*900'),
  scenario('@.t.m. %##### ...... ######', 'idle*400'),
  scenario('@$+CsC ######', 'right*60'),
  scenario('@.b ###', 'attack*6 idle*200'),
  scenario('@u ##', 'attack*6 idle*300', true),
  scenario('@...... #..g... #######', 'idle*300', true),
  ...[...'iuhg'].flatMap((enemy) => [
    scenario(`@.${enemy} ###`, SWINGS, true),
    scenario(`#@# #.# #${enemy}# ###`, 'idle*100'),
  ]),
  scenario('@. .. .. .. .. .u ##', 'idle*50 attack*6 idle*30 jump*6 right*30', true),
  scenario('#@# #u# ###', 'attack*6 idle*100'),
  scenario('@....h.... ##########', 'idle*300', true),
  scenario('@.w ##w ###', 'right*100'),
  scenario('@.r# ####', SWINGS),
  scenario('#@# #.# #r# ###', 'idle*100'),
  scenario('@x.. ####', 'attack*6 idle*200'),
  { text: mapText('@^ ##', { header: ['expert: yes'] }), inputs: 'right*60' },
  slicerAtItsWorst(),
  { text: mapText(ARENA), inputs: 'idle*900', invincible: true },
];
