/** @module-tag slow */

import { describe, expect, it } from 'vitest';
import { runReplay } from '@/lib/engine/replay';
import { GAME_IDS, loadGame } from '@/lib/games';
import { Playback } from '@/lib/play/playback';
import { shippedLevels } from '@/tests/support/shipped';

const FRAME_MS = 1000 / 60;

describe.each(GAME_IDS)('a replay of %s', async (id) => {
  const game = await loadGame(id);
  const { course, replay } = (await shippedLevels(id)).at(-1);
  const sight = (world) => [world.tick, world.score, world.random, world.held, game.status(world)];
  const shown = ({ store }) => sight(store.getState().world);

  it('shows the same moment, whether it is played to, sought or stepped to', async () => {
    const playback = await Playback.load(game, course, replay);
    for (let frame = 0; frame < 160; frame++) playback.frame(FRAME_MS, 8);
    const played = shown(playback);
    expect(playback.tick).toBe(1280);

    playback.seek(Infinity);
    expect(playback.result).toEqual(runReplay(game, course, replay));
    expect([playback.tick, playback.isAtEnd]).toEqual([playback.result.ticks, true]);
    playback.seek(1281);
    playback.move(-1);
    expect(shown(playback)).toEqual(played);
    playback.seek(1199);
    for (let step = 0; step < 81; step++) playback.move(1);
    expect(shown(playback)).toEqual(played);
  });

  it('takes four frames a tick at a quarter speed, and stops where its inputs do', async () => {
    const playback = await Playback.load(game, course, { ...replay, inputs: 'idle*20' });
    for (let frame = 0; frame < 40; frame++) playback.frame(FRAME_MS, 0.25);
    expect(playback.tick).toBe(10);
    for (let frame = 0; frame < 5; frame++) playback.frame(FRAME_MS, 8);
    expect(playback.tick).toBe(20);
  });
});
