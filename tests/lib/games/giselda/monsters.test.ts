import { describe, expect, test } from 'vitest';
import { area, TinyRun, room, stateOf } from './tiny';

const watch = (tiles) => new TinyRun(room(tiles), { invincible: true });

/** The states that the first monster goes through. */
function statesOf(run, ticks) {
  const states = Array.from({ length: ticks }, () => stateOf(run.play('idle').monster));
  return states.filter((state, tick) => state !== states[tick - 1]);
}

describe('monsters', () => {
  test('a ghoul chases the hero round a pillar', () => {
    const run = new TinyRun(room('..... c.w.U .....'));
    expect(run.until(() => run.count('hurt'))).toBeLessThan(400);
  });

  test('a bat crosses water, and a ghoul does not', () => {
    const leftmost = (symbol) => {
      const run = watch(`c~~${symbol}`);
      return Math.min(
        ...Array.from({ length: 600 }, () => run.play('idle').monster.x - run.monster.home.x),
      );
    };
    expect(leftmost('V')).toBeLessThan(0);
    expect(leftmost('U')).toBe(0);
  });

  test('a boar charges only when the hero is in line', () => {
    expect(statesOf(watch('c....B.'), 140)).toEqual([
      'appearing',
      'snorting',
      'charging',
      'winded',
    ]);
    expect(statesOf(watch('c.w..B.'), 400)).toEqual(['appearing', 'roaming']);
  });

  test('a trap slides, creeps home and cannot be hurt', () => {
    const run = watch('c...T').play('right+attack');
    expect(statesOf(run, 175).slice(0, 4)).toEqual(['rattling', 'sliding', 'returning', 'waiting']);
    expect([run.count('struck'), run.count('clanked') > 0]).toEqual([0, true]);
  });

  test("a knight's shield turns a blow from the front, but not from behind", () => {
    const front = watch('... .N. ... ... ... .c.').play('idle*36 attack idle*30');
    const behind = watch('.c. ... .N. ... ... ...').play('down idle*36 attack idle*30');
    expect([front.monster.health, front.count('clanked'), behind.monster.health]).toEqual([
      3, 1, 2,
    ]);
  });

  test('a mage casts, vanishes and turns up elsewhere', () => {
    const run = watch('c....... ........ ....M... ........ ........');
    run.until(() => run.count('flamed') === 1);
    const { x, y } = run.monster;
    run.until(() => run.count('flamed') === 2);
    expect([run.monster.x, run.monster.y]).not.toEqual([x, y]);
  });

  test('a plain enemy is of a kind that fits, chosen by the seed', () => {
    const kinds = (tiles) =>
      new Set(
        Array.from({ length: 60 }, (_, seed) => new TinyRun(room(tiles), { seed }).monster.kind),
      );
    expect(kinds('cwe')).toEqual(new Set(['jelly', 'bat', 'ghoul', 'archer']));
    expect(kinds('c.... ...e. .....').size).toBe(6);
  });
});

describe('with no boss named', () => {
  const hall = (tiles) => area(`wwwwwww w.....w ${tiles} w.....w wwwwwww`);

  test('the lone enemy of the farthest area is the boss', () => {
    const run = new TinyRun({ '0-0.txt': hall('w.e..cr'), '0-1.txt': hall('l...e.w') });
    expect(run.monster.kind).not.toBe('dragon');
    run.until(() => run.world.room.area.east === 1, 'right');
    expect(run.monster.kind).toBe('dragon');
  });

  test('failing that, clearing every area wins', () => {
    const run = new TinyRun(
      { '0-0.txt': area('wwwww wc.Jr wwwww'), '0-1.txt': area('wwwwww l..JJw wwwwww') },
      { invincible: true },
    );
    run.until(() => run.world.monsters.length === 0, 'right+attack idle*20');
    expect(run.world.outcome).toBe('playing');
    run.until(() => run.world.room.area.east === 1, 'right');
    run.until(() => run.world.monsters.length === 0, 'attack idle*20');
    expect(run.world.outcome).toBe('won');
  });
});
