import { expect, test, vi } from 'vitest';
import { fromPromise } from 'xstate';
import { signInChart } from '@/machines/screens/sign-in';
import { driverOf } from '../driver';

const { start, unused } = driverOf(signInChart);

const submitted = (entered = {}) => ({ type: 'submitted', entered });
const linkOpened = { type: 'linkOpened', entered: { name: 'Bo', link: 'secret' } };

function open(opening, { claimError = '', signInError = '' } = {}) {
  const claim = vi.fn(async ({ name }) => ({ name, recoveryCode: 'CODE' }));
  const signIn = vi.fn().mockResolvedValue(undefined);
  if (claimError) claim.mockRejectedValueOnce(new Error(claimError));
  if (signInError) signIn.mockRejectedValueOnce(new Error(signInError));
  const run = start({
    input: { opening, name: 'Ada' },
    guards: { isTaken: ({ event }) => event.error.message === 'taken' },
    actors: {
      claim: fromPromise(({ input }) => claim(input)),
      signIn: fromPromise(({ input }) => signIn(input)),
    },
  });
  return { run, claim, signIn };
}

/** Each brings a new flow to one of the states that show a form. */
const FORMS = {
  'code.asking': async () => open('signIn').run,
  'claim.asking': async () => open('signIn').run.send('claimChosen'),
  'claim.taken': async () => {
    const { run } = open('claimNow', { claimError: 'taken' });
    await run.settle();
    return run;
  },
};

test('one press claims the name, and its code stays until the player has saved it', async () => {
  const { run, signIn } = open('claimNow');
  await run.send('closed').settle();
  run.send('closed', 'signInChosen', linkOpened);
  expect([run.state, run.context.recoveryCode]).toEqual(['newCode.asking', 'CODE']);
  run.send(submitted({ shared: false }));
  expect([run.state, run.context.recoveryCode]).toEqual(['takeover', '']);
  expect([run.send('closed').takeActions(), signIn.mock.calls]).toEqual([['finish'], []]);
});

test('saying that the computer is shared signs in again, and a failure keeps the code', async () => {
  const { run, signIn } = open('claimNow', { signInError: 'Down' });
  await run.settle();
  await run.send(submitted({ shared: true })).settle();
  expect(run.context).toMatchObject({ recoveryCode: 'CODE', problem: 'Down' });
  await run.send(submitted({ shared: true })).settle();
  expect(run.state).toBe('takeover');
  const again = [{ name: 'Ada', recoveryCode: 'CODE', shared: true }];
  expect(signIn.mock.calls).toMatchObject([again, again]);
});

test('a taken name can be given up for another', async () => {
  const run = await FORMS['claim.taken']();
  await run.send(submitted({ name: 'Ada L' })).settle();
  expect([run.state, run.context.name]).toEqual(['newCode.asking', 'Ada L']);
});

test('a claim that fails for another reason says why, and can be tried again', async () => {
  const { run } = open('claimNow', { claimError: 'Down' });
  await run.settle();
  expect([run.state, run.context.problem]).toEqual(['claim.asking', 'Down']);
  await run.send(submitted()).settle();
  expect([run.state, run.context.problem]).toEqual(['newCode.asking', null]);
});

test('a wrong code is asked for again, and the right one leads to the takeover', async () => {
  const { run } = open('signIn', { signInError: 'No match' });
  await run.send(submitted({ recoveryCode: 'WRONG' })).settle();
  expect([run.state, run.context.problem]).toEqual(['code.asking', 'No match']);
  await run.send(submitted({ recoveryCode: 'CODE' })).settle();
  expect(run.state).toBe('takeover');
});

test('a link signs in only after a yes', async () => {
  const { run, signIn } = open('signIn');
  expect([run.send(linkOpened).state, signIn.mock.calls]).toEqual(['link.asking', []]);
  await run.send(submitted({ shared: true })).settle();
  expect(signIn.mock.calls).toMatchObject([[{ name: 'Bo', link: 'secret', shared: true }]]);
  expect(run.state).toBe('takeover');
});

test('a link that has failed leaves nothing behind for the next person', async () => {
  const { run } = open('signIn', { signInError: 'Too old' });
  await run.send(linkOpened, submitted()).settle();
  expect(run.context.problem).toBe('Too old');
  expect(run.send('closed').context).toMatchObject({ name: '', link: '', problem: null });
});

test.each(Object.keys(FORMS))('%s leads to the other forms, and can be closed', async (form) => {
  const after = async (event) => (await FORMS[form]()).send(event);
  expect((await FORMS[form]()).state).toBe(form);
  expect((await after('claimChosen')).state).toBe('claim.asking');
  expect((await after('signInChosen')).state).toBe('code.asking');
  expect((await after(linkOpened)).state).toBe('link.asking');
  expect((await after('closed')).takeActions()).toEqual(['finish']);
});

test('it can open on the form for claiming a name', () => {
  expect(start({ input: { opening: 'claim', name: '' } }).state).toBe('claim.asking');
});

test('the tests above use every state and every transition', () => {
  expect(unused()).toEqual([]);
});
