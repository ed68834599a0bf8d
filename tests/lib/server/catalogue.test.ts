import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { catalogue, shippedCourse } from '@/lib/server/levels/shipped';
import { LEVELS, useSandbox } from './sandbox';

const sandbox = useSandbox();

it('lists levels in order and the campaign last, without touching the database', async () => {
  await sandbox.ship({ ...LEVELS, '01-stroll.replay.json': '{}', 'notes.txt': 'Ideas' });
  const { levels } = await catalogue('pizza');
  expect(levels.map(({ id }) => id)).toEqual(['01-stroll', '02-hike', '03-chasm', 'campaign']);
  expect(levels.at(-1)?.files).toEqual(['campaign.txt', '01-stroll.txt', '02-hike.txt']);
  expect(existsSync(sandbox.at('data'))).toBe(false);
});

it('takes an ordinary level file as the campaign', async () => {
  await sandbox.ship({ 'campaign.txt': LEVELS['02-hike.txt'] });
  expect((await catalogue('pizza')).levels).toMatchObject([
    { name: 'Hike', files: ['campaign.txt'] },
  ]);
});

it('opens one level though another is broken', async () => {
  await sandbox.ship({ ...LEVELS, '02-hike.txt': 'broken' });
  expect((await shippedCourse('pizza', '01-stroll')).course.name).toBe('Stroll');
  await expect(shippedCourse('pizza', 'campaign')).rejects.toThrow(/02-hike\.txt:1:/);
});

it.each([
  ['chess', '01-stroll'],
  ['pizza', '09-nowhere'],
  ['pizza', '../pizza/01-stroll'],
])('refuses %s/%s as unknown', async (game, level) => {
  await expect(shippedCourse(game, level)).rejects.toMatchObject({ code: 'unknown' });
});
