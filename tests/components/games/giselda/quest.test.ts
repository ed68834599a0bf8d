import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { giseldaView } from '@/components/games/giselda';
import { GLYPH } from '@/components/games/giselda/art/font';
import { Houses } from '@/components/games/giselda/art/houses';
import { PICKUP_DRAWINGS } from '@/components/games/giselda/art/pickups';
import { SOUNDS } from '@/components/games/giselda/audio/sounds';
import { captionOf } from '@/components/games/giselda/hud/captions';
import { mapOf } from '@/components/games/giselda/hud/map';
import { dungeonsWon, secretsFound } from '@/components/games/giselda/hud/progress';
import { hearts, heldItem } from '@/components/games/giselda/hud/readouts';
import { returnLabel } from '@/components/games/giselda/menu/return-label';
import { gatewayArt } from '@/components/games/giselda/quest/gateways';
import { TUNES_BY_LOOK } from '@/components/games/giselda/quest/tunes';
import { describeSprites } from '@/components/games/giselda/sprites';
import { countOpenings, describeHints } from '@/components/games/giselda/sprites/hints';
import { clearOf, labelAt } from '@/components/games/giselda/sprites/placement';
import { voiceSteps } from '@/lib/browser/audio/score';
import { is, send } from '@/lib/engine/behaviour';
import { isItem } from '@/lib/games/giselda/level/items';
import { BESTIARY, isBoss } from '@/lib/games/giselda/level/bestiary';
import { FIGURES } from '@/lib/games/giselda/monsters/figures';
import { BLAST } from '@/lib/games/giselda/tuning';
import { area, TinyRun, room } from '@/tests/lib/games/giselda/tiny';

const dungeon = (tiles, { own = '', notes = '' } = {}) =>
  new TinyRun({ '0-0.txt': room(tiles), 'dungeon.txt': `${own}\narea: 0-0\n${notes}` });
const drawn = ({ world }, entity) =>
  describeSprites(world, world.tick).filter((sprite) => sprite.entity === entity);

function smallQuest() {
  return new TinyRun({
    'campaign.txt': 'game: giselda\nname: Small\nplay: land\nplay: pit',
    'land/0-0.txt': room('.>....... .c....Q.. .........', { keeper: false }),
    'land/dungeon.txt': 'area: 0-0\nlook: meadow\nstairs: dungeon 1',
    'pit/0-0.txt': room('c.$ ...'),
    'pit/dungeon.txt': 'name: The Pit',
  });
}

test('every cue has a sound, but for an item, which has the fanfare', () => {
  const sources = ['lib/games/giselda', 'machines/games/giselda'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8')),
  );
  const cues = [...sources.join().matchAll(/(?:emit\(\{ type: |cue\(world, )'(\w+)'/g)];
  expect(cues.length).toBeGreaterThan(50);
  expect(cues.map(([, type]) => type).filter((type) => !SOUNDS[type] && !isItem(type))).toEqual([]);
});

test('in each tune of a quest, the lead and the bass are notes, and end together', () => {
  for (const { voices } of Object.values(TUNES_BY_LOOK))
    expect(new Set(voices.map((voice) => voiceSteps(voice, 8).length)).size).toBe(1);
});

test('a monster that fears an item has all its frames, each of its own size', () => {
  for (const [kind, { fears, size }] of Object.entries(BESTIARY)) {
    if (!fears) continue;
    const frames = FIGURES[kind].down;
    const [columns, rows] = isBoss(kind) ? [frames[0][0].length, 9] : size;
    expect(frames).toHaveLength(isBoss(kind) ? 6 : 5);
    for (const frame of frames)
      expect(frame.map(({ length }) => length)).toEqual(Array(rows).fill(columns));
  }
});

test('each pickup has a shape of its own', () => {
  const shapes = Object.values(PICKUP_DRAWINGS).map(({ frames }) => frames[0].join());
  expect(new Set(shapes).size).toBe(shapes.length);
});

test('a blast is drawn at the size that it hurts, and its charge shows as spent', () => {
  const quest = dungeon('..... ..c.. .....', { own: 'kit: bombs' }).play('item idle*10');
  expect(heldItem(quest.hero)).toBe('BOMBS 2/3');
  quest.until(() => drawn(quest, 'blast').length);
  const { width, height } = drawn(quest, 'blast')[0].art;
  expect([width / GLYPH.width, height / GLYPH.height]).toEqual(BLAST.size);
});

test('the dark hides a far monster but for its eyes, until every brazier is lit', () => {
  const quest = dungeon('*........... c..........U', { own: 'kit: lantern', notes: 'dark: yes' });
  const order = describeSprites(quest.play('idle*40').world, 0).map(({ entity }) => entity);
  expect(order.slice(order.indexOf('ghoul'))).toEqual(['ghoul', 'jelly', 'dark', 'eyes', 'player']);
  expect(drawn(quest.play('item idle*30'), 'dark')).toEqual([]);
});

test('a hidden path is shown only to a hero with the lantern', () => {
  const paths = ['', 'kit: lantern'].map((own) => drawn(dungeon('c:', { own }), 'path').length);
  expect(paths).toEqual([0, 1]);
});

test('a gate shows its count change as a switch comes on', () => {
  const quest = dungeon('i..i c..G');
  const [before] = drawn(quest, 'label');
  const [after] = drawn(quest.play('attack idle*20'), 'label');
  expect(after.art).not.toBe(before.art);
});

test('a caption names its speaker, and for a while says how to use a new item', () => {
  const talk = dungeon('cz', { notes: 'elder: Go north.' }).play('idle');
  expect(captionOf(talk.world)).toEqual({ heading: 'elder', text: 'Go north.' });
  const quest = dungeon('cq').play('right*20');
  expect(captionOf(quest.world).text).toMatch(/^Press \{item\} to drop one/);
  expect(captionOf(quest.play('idle*300').world)).toBeNull();
});

test('twelve hearts take two rows', () => {
  expect(hearts({ health: 24, fullHealth: 24 }).split('\n')).toHaveLength(6);
});

test('a found map shows the areas that exits join, and no cave', () => {
  const quest = new TinyRun({
    '0-0.txt': area('wwwww w>..w w...w wcm.r wwwww'),
    '0-1.txt': area('www www www lJw www'),
    '1-0.txt': area('www w>w w.w www'),
    'dungeon.txt': 'area: 0-0\nstairs: 1-0\narea: 1-0\nstairs: 0-0',
  });
  expect(mapOf(quest.world).trim()).toBe('[@]-');
  expect(mapOf(quest.play('right*12').world).trim()).toBe('[@]-( )');
});

test('in a quest, stairs fade into a dungeon, whose secrets count', () => {
  const quest = smallQuest();
  expect(dungeonsWon(quest.world)).toEqual({ found: 0, total: 1 });
  quest.until(() => is(quest.hero, 'arriving'), 'up');
  expect(drawn(quest, 'fade')[0].opacity).toBe(1);
  expect(giseldaView.interludeText(quest.world)).toBe('The Pit');
  expect(drawn(quest.play('idle*30 right*30'), 'fade')).toEqual([]);
  expect(secretsFound(quest.world)).toEqual({ found: 1, total: 1 });
});

test('a quest’s tunes and ending come once it is prepared', async () => {
  const { world } = smallQuest();
  await giseldaView.prepare(world.course);
  expect(giseldaView.tune(world)).toBe(TUNES_BY_LOOK.meadow);
  expect(giseldaView.ending(world).text).toContain('0 of 1 secrets');
});

test('the menu’s way back is named for where it leads', () => {
  const quest = smallQuest();
  expect(returnLabel(quest.world)).toBe('Go back to the start');
  quest.until(() => is(quest.hero, 'arriving'), 'up');
  expect(returnLabel(quest.world)).toBe('Leave the dungeon');
  expect(returnLabel(dungeon('c|').world)).toBe('Go back to the entrance');
});

test('a won dungeon is announced, and again by its stairs', async () => {
  const quest = smallQuest();
  await giseldaView.prepare(quest.world.course);
  expect(captionOf(quest.world)).toBeNull();
  quest.until(() => is(quest.hero, 'arriving'), 'up');
  quest.play('idle*30');
  for (const id of quest.world.dungeonMap.targets) quest.world.flags[id] = 1;
  send(quest.hero, 'triumphed', quest.world);
  expect(captionOf(quest.world).text).toBe('The last relic! Now go to Giselda.');
  expect(captionOf(quest.play('idle*140').world).text).toMatch(/relic is yours/);
});

test('only a won quest has the longer outro', async () => {
  const { world } = smallQuest();
  await giseldaView.prepare(world.course);
  expect(giseldaView.outroMs({ ...world, outcome: 'won' })).toBeGreaterThan(3000);
  expect(giseldaView.outroMs({ ...dungeon('c').world, outcome: 'won' })).toBeUndefined();
});

test('each dungeon’s look has a gateway of its own, centred on its stairs, that changes when won', () => {
  const arts = ['quarry', 'roost', 'harbour', 'hollow', 'stone'].flatMap((look) =>
    [false, true].map((isWon) => gatewayArt(look, isWon)),
  );
  expect(new Set(arts.map((art) => JSON.stringify(art))).size).toBe(arts.length);
  for (const { width } of arts) expect((width / GLYPH.width) % 2).toBe(1);
});

test('a boss’s openings are counted until it is winded, and only the hint names its item', () => {
  const quest = dungeon('c........ ......... ......X.. .........', {
    own: 'kit: bombs\nhearts: 8',
  });
  const boss = () => quest.world.monsters.find(({ kind }) => kind === 'golem');
  quest.until(() => is(boss(), 'vulnerable'));
  expect(countOpenings(2, quest.world, quest.world.cues)).toBe(3);
  expect(drawn(quest, 'label')).toEqual([]);
  expect(describeHints(quest.world)).toHaveLength(1);
  send(boss(), 'outwitted', quest.world);
  expect(countOpenings(3, quest.world, [])).toBe(0);
});

test('a label that would cross the hero goes under his feet', () => {
  const quest = dungeon('... .c. ...');
  const label = labelAt('words', quest.hero, 'WORDS', '#fff');
  const moved = clearOf(quest.hero, label);
  expect(moved.y - moved.art.height).toBe(drawn(quest, 'player')[0].y);
  const far = { ...label, x: label.x + 200 };
  expect(clearOf(quest.hero, far)).toBe(far);
});

test('a wall that stands apart is a house with a door and windows, and one at the edge is not', () => {
  const houses = new Houses(
    (column, row) => column < 3 || (column >= 10 && column < 25 && row >= 10 && row < 16),
  );
  const front = Array.from({ length: 15 }, (_, index) => houses.printAt(10 + index, 14)[0]);
  expect(front.join('')).toBe('H[+]  |.|  [+]H');
  expect(houses.printAt(2, 14)).toBeNull();
});
