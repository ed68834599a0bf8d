// @vitest-environment jsdom
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { countUnsentRuns, deleteAccount, signOut } from '@/lib/browser/account/actions';
import { syncBests } from '@/lib/browser/account/bests';
import { expireSharedSignIn, refreshAccount } from '@/lib/browser/account/refresh';
import { adoptNamelessRuns } from '@/lib/browser/account/takeover';
import { account, currentOwner, playAs, wasSignedOut } from '@/lib/browser/saves/account';
import { exportSaves, importSaves } from '@/lib/browser/saves/archive';
import { flagNotices } from '@/lib/browser/saves/flag-notices';
import { flushOutbox, outbox, sendable } from '@/lib/browser/saves/outbox';
import { ADA, BO, board, finish, hostedRun, startArcade } from './fake-arcade';

let arcade;
beforeEach(() => void (arcade = startArcade()));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
  localStorage.clear();
});

/** Does what opening a page does, and gives all that the server has taken. */
async function visit() {
  board.sendBests();
  await flushOutbox();
  return arcade.taken;
}

const kept = () => board.runs.read().map(({ ticks, name }) => `${ticks} ${name}`);

describe('on a shared computer', () => {
  it("a player's run waits through a guest and another player, and goes when they are back", async () => {
    arcade.signIn(ADA);
    finish(100);
    expect(countUnsentRuns()).toBe(1);
    await signOut();
    expect(currentOwner()).toEqual({ name: null });
    playAs('Ada');
    expect(await visit()).toEqual([]);
    arcade.signIn(BO);
    expect([await visit(), countUnsentRuns()]).toEqual([[], 0]);
    arcade.signIn({ ...ADA, name: 'Ada L' });
    expect(await visit()).toEqual(['100 Ada id-Ada']);
  });

  it("a guest's run stays a guest's, even under the name of whoever signs in", async () => {
    playAs('Ada');
    finish(100);
    arcade.signIn(ADA);
    expect(await visit()).toEqual(['100 Ada null']);
  });

  it('runs without a name go to a player only when they say so', async () => {
    finish(200);
    finish(100);
    arcade.signIn(ADA);
    finish(300);
    expect(await visit()).toEqual(['300 Ada id-Ada']);
    adoptNamelessRuns(outbox.read());
    expect([await visit(), outbox.read()]).toEqual([['300 Ada id-Ada', '100 Ada id-Ada'], []]);
  });

  it('a signed-in player can lend the keys to a guest, and take them back', async () => {
    arcade.signIn(ADA);
    playAs('Kid');
    finish(200);
    playAs('ada');
    finish(100);
    expect(await visit()).toEqual(['200 Kid null', '100 Ada id-Ada']);
  });

  it('a sign-out that the server did not hear changes nothing', async () => {
    arcade.signIn(ADA);
    arcade.isDown = true;
    await expect(signOut()).rejects.toThrow('cannot be reached');
    expect(account.read()).toEqual(ADA);
  });

  it.each([
    ['the browser has closed', () => (document.cookie = 'statecade_shared=; Max-Age=0')],
    ['twelve hours have passed', () => vi.setSystemTime(Date.now() + 12 * 3_600_000 + 1000)],
  ])('a sign-in is forgotten without the server once %s', (_, pass) => {
    arcade.signIn(ADA, true);
    expireSharedSignIn();
    expect(currentOwner().name).toBe('Ada');
    pass();
    expireSharedSignIn();
    expect(currentOwner().name).toBeNull();
  });
});

describe('a change made elsewhere', () => {
  it('a run that meets an ended sign-in is kept, and is not tried again', async () => {
    arcade.signIn(ADA);
    finish(100);
    arcade.player = null;
    await flushOutbox();
    expect([account.read(), wasSignedOut.read()]).toEqual([null, true]);
    expect([outbox.read().length, sendable()]).toEqual([1, []]);
  });

  it('a rename reaches the runs here, and sends none of them again', async () => {
    arcade.signIn(ADA);
    finish(100);
    await visit();
    arcade.player = { ...ADA, name: 'Ada L' };
    await refreshAccount();
    await syncBests('new');
    finish(200);
    expect([kept(), await visit()]).toEqual([['100 Ada L', '200 Ada L'], ['100 Ada id-Ada']]);
  });

  it('an answer that was on its way during a sign-in does not undo it', async () => {
    const asking = refreshAccount();
    arcade.signIn(ADA);
    await asking;
    expect(account.read()).toEqual(ADA);
  });
});

it("a deleted player's runs stay in the browser, and are never sent", async () => {
  arcade.signIn(ADA);
  finish(100);
  await deleteAccount(ADA.id, 'Ada');
  playAs('Ada');
  expect([await visit(), outbox.read(), kept()]).toEqual([[], [], ['100 Ada']]);
});

describe('a flagged run', () => {
  beforeEach(async () => {
    arcade.copied = ['right*100'];
    playAs('Ada');
    finish(100);
    await visit();
  });

  it('leaves a notice for its player', () => {
    expect(flagNotices.read()).toEqual([{ id: 'hosted-100', flag: 'copy', name: 'Ada' }]);
  });

  it('does not hold back a slower run', async () => {
    expect(finish(200).isWorthSending()).toBe(true);
    expect(await visit()).toEqual(['100 Ada null', '200 Ada null']);
  });

  it('is not sent again when it is repeated exactly', async () => {
    const repeat = finish(100, { id: 'repeat' });
    expect([repeat.isWorthSending(), repeat.flagged().id]).toEqual([false, '100']);
    expect(await visit()).toEqual(['100 Ada null']);
  });
});

describe('bests from the account', () => {
  it('are fetched page by page, then only the new ones, and none is sent back', async () => {
    arcade.signIn(ADA);
    arcade.bests = [400, 300, 200].map(hostedRun);
    await syncBests('new');
    arcade.bests.push(hostedRun(100));
    await syncBests('new');
    expect(arcade.cursorsAsked).toEqual([null, 'hosted-300', 'hosted-200']);
    await syncBests('all');
    expect([kept(), await visit()]).toEqual([['100 Ada', '200 Ada', '300 Ada', '400 Ada'], []]);
  });

  it('are fetched from the start if the server no longer knows the cursor', async () => {
    arcade.signIn(ADA);
    for (const ticks of [200, 100]) {
      arcade.bests = [hostedRun(ticks)];
      await syncBests('new');
    }
    expect(kept()).toEqual(['100 Ada', '200 Ada']);
  });

  it("do not double a run that 1.0.0 sent, or free the guest's slower tries", async () => {
    finish(100, { name: 'ada', sent: true });
    finish(200, { name: 'ada' });
    arcade.signIn(ADA);
    arcade.bests = [hostedRun(100)];
    await syncBests('all');
    await signOut();
    expect([kept(), await visit()]).toEqual([['100 Ada', '200 Ada'], []]);
  });

  it('leave with their player, and come back with them', async () => {
    arcade.signIn(ADA);
    arcade.bests = [hostedRun(100)];
    finish(200);
    await syncBests('new');
    await signOut();
    expect(kept()).toEqual(['200 Ada']);
    arcade.signIn(ADA);
    await syncBests('new');
    expect(kept()).toEqual(['100 Ada', '200 Ada']);
  });
});

describe('a file of saves', () => {
  it("signs nobody in, and its player's runs wait for that player", async () => {
    arcade.signIn(ADA);
    finish(100);
    const signedIn = localStorage.getItem('statecade:device:account');
    const file = JSON.parse(await exportSaves());
    expect(Object.values(file.slots)).not.toContain(signedIn);

    localStorage.clear();
    file.slots['device:account'] = signedIn;
    await importSaves(JSON.stringify(file));
    expect(account.read()).toBeNull();
    arcade.signIn(BO);
    expect(await visit()).toEqual([]);
    arcade.signIn(ADA);
    expect(await visit()).toEqual(['100 Ada id-Ada']);
  });

  it("does not turn a signed-in player into the file's guest", async () => {
    playAs('Kid');
    const file = await exportSaves();
    arcade.signIn(ADA);
    await importSaves(file);
    expect(currentOwner()).toEqual({ name: 'Ada', player: ADA.id });
  });
});
