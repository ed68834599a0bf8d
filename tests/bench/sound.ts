/** Renders every tune and effect to samples, and looks for clipping, clicks at loops and uneven loudness. */

import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';
import { jingle, voiceSteps } from '@/lib/browser/audio/score';
import { MUSIC_GAIN } from '@/lib/browser/audio/speaker';
import { GAME_IDS } from '@/lib/games';
import { withBrowser } from './browser';
import { percentile } from './statistics';

const root = path.resolve(import.meta.dirname, '../..');

/** Every tune and sound among some exports, however deep, by its name. */
function* scoresIn(value, name, depth = 0) {
  if (typeof value !== 'object' || value === null || depth > 3) return;
  if (value.voices) yield [value, { name, isTune: true }];
  else if (value[0]?.hz) yield [value, { name, isTune: false }];
  else
    for (const [key, inner] of Object.entries(value))
      yield* scoresIn(inner, `${name}.${key}`, depth + 1);
}

async function scoresOf(game) {
  const folder = path.join(root, 'components/games', game);
  const files = (await readdir(folder, { recursive: true })).filter((file) =>
    /(audio\/.*|tunes)\.ts$/.test(file),
  );
  const found = new Map();
  for (const file of files) {
    const exports = await import(path.join(folder, file));
    for (const [score, facts] of scoresIn(exports, path.basename(file, '.ts')))
      found.set(score, facts);
  }
  return found;
}

/** A tune once through its longest voice, and a second into its repeat. */
function looped({ stepsPerSecond, voices }) {
  const lengths = voices.map((voice) => voiceSteps(voice, stepsPerSecond).length);
  const seam = Math.max(...lengths) / stepsPerSecond;
  const repeated = voices.map((voice, place) => ({
    ...voice,
    notes: `${voice.notes} `.repeat(Math.ceil(((seam + 1) * stepsPerSecond) / lengths[place])),
  }));
  const tones = jingle({ stepsPerSecond, voices: repeated })
    .filter(({ delaySeconds }) => delaySeconds < seam + 1)
    .map((tone) => ({ ...tone, volume: tone.volume * MUSIC_GAIN }));
  return { tones, seam };
}

/** In a page. Loudness is the RMS of the whole of a tune, or of an effect's loudest tenth of a second. */
async function render({ tones, seam }) {
  const RATE = 44_100;
  // The limiter takes a moment to settle.
  const LEAD = 0.5;
  const seconds = Math.max(...tones.map((tone) => (tone.delaySeconds ?? 0) + tone.seconds));
  const context = new OfflineAudioContext(1, Math.ceil((LEAD + seconds + 0.2) * RATE), RATE);
  const synth = new window.audio.Synth(context);
  for (const tone of tones) synth.play(tone, LEAD);
  const samples = (await context.startRendering()).getChannelData(0).subarray(LEAD * RATE);
  const part = (from, length) => samples.subarray(from * RATE, (from + length) * RATE);
  const rms = (some) => Math.sqrt(some.reduce((sum, each) => sum + each * each, 0) / some.length);
  const steepest = (some) =>
    some.reduce((most, each, at) => Math.max(most, Math.abs(each - (some[at - 1] ?? each))), 0);
  const tenths = Array.from({ length: Math.ceil(seconds * 20) }, (_, at) =>
    rms(part(at / 20, 0.1)),
  );
  return {
    peak: samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0),
    loudness: 20 * Math.log10(seam ? rms(part(0, seam)) : Math.max(...tenths)),
    // A click would be a steeper step at the loop than any within the tune.
    click: seam ? steepest(part(seam - 0.005, 0.02)) / steepest(part(0, seam - 0.005)) : 0,
  };
}

const { outputFiles } = await build({
  entryPoints: [path.join(root, 'lib/browser/audio/synth.ts')],
  globalName: 'audio',
  bundle: true,
  write: false,
});

await withBrowser(async ({ newPage }) => {
  const page = await newPage();
  await page.goto('data:text/html,');
  await page.addScriptTag({ content: outputFiles[0].text });
  for (const game of GAME_IDS) {
    const results = [];
    for (const [score, facts] of await scoresOf(game)) {
      const sound = facts.isTune ? looped(score) : { tones: score };
      if (sound.tones.length > 0)
        results.push({ ...facts, ...(await page.evaluate(render, sound)) });
    }
    for (const isTune of [true, false]) {
      const some = results.filter((each) => each.isTune === isTune);
      const inOrder = some.toSorted((a, b) => a.loudness - b.loudness);
      const said = ({ name, loudness }) => `${loudness.toFixed(0)} (${name})`;
      const most = (key) => Math.max(...some.map((each) => each[key])).toFixed(2);
      const median = percentile(
        some.map(({ loudness }) => loudness),
        0.5,
      );
      console.log(
        `${game}, ${some.length} ${isTune ? 'tunes' : 'effects'}: peak ${most('peak')}; ` +
          `dB ${said(inOrder[0])} to ${said(inOrder.at(-1))}, median ${median.toFixed(0)}` +
          (isTune ? `; step at the loop ${most('click')} of the steepest` : ''),
      );
    }
  }
});
