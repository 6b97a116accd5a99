import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { board, boardAtRest, boxOf, pictureOf, takeOffer } from './support/board.ts';
import { watchFrames } from './support/board-frames.ts';
import { activateFirstHero, firstHero, startTwoRooms, TWO_ROOMS } from './support/board-scenario.ts';
import { dismissStories, leaveTable, lowerCurtain, raiseCurtain, step } from './support/screens.ts';

/** One of each kind of thing, all of it in the east room or under the fog. */
const STOCKED = {
  id: 'stocked',
  terrain: ['', '......#~o.'],
  tiles: { ...TWO_ROOMS.tiles, b: { name: { en: 'Forge' }, theme: 'ember' } },
  doors: [...TWO_ROOMS.doors, { from: [9, 4], to: [10, 4] }],
  stairs: [{ from: [9, 1], to: [4, 6] }],
  keys: [{ id: 'iron', name: { en: 'Iron key' }, colour: '#88ccff' }],
  treasure: [
    { kind: 'gold', at: [3, 6] },
    { kind: 'chest', at: [5, 1] },
    { kind: 'key', at: [5, 4], key: 'iron' },
    { kind: 'item', at: [6, 4], item: 'healingPotion' },
  ],
  traps: [{ kind: 'spikedPit', at: [6, 3] }],
  decor: [{ kind: 'brazier', at: [5, 2] }],
  monsters: [{ kind: 'skeleton', at: [5, 3] }],
};

/** A passage behind the wall just north of the first hero's neighbour. */
const WITH_SECRET_DOOR = {
  id: 'secretDoor',
  floor: ['..sssss...', ...TWO_ROOMS.floor.slice(1)],
  tiles: { ...TWO_ROOMS.tiles, s: { name: { en: 'Passage' }, secret: true } },
  doors: [
    ...TWO_ROOMS.doors,
    { from: [4, 1], to: [5, 1], kind: 'secret' },
    { from: [6, 1], to: [7, 1], kind: 'secret' },
  ],
};

async function impression(page: Page): Promise<{ picture: string; words: string }> {
  const picture = (await pictureOf(page)).toString('base64');
  return { picture, words: await board(page).ariaSnapshot() };
}

test('nothing in unexplored places shows in pixels or in the mirror', async ({ launch }) => {
  const { page } = await launch();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  async function explore(changes: object) {
    await startTwoRooms(page, changes);
    await activateFirstHero(page);
    await expect(page.locator('[data-feature="fog"]')).toHaveCount(1);
    const shut = { ...(await impression(page)), mirror: await page.locator('.board-mirror').innerHTML() };
    await step(page, () => takeOffer(page, page.locator('[data-offer="door"]')));
    const open = await impression(page);
    await leaveTable(page);
    return { shut, open };
  }

  const bare = await explore({});
  const stocked = await explore(STOCKED);
  expect(stocked.shut.mirror).toBe(bare.shut.mirror);
  expect(stocked.shut.picture === bare.shut.picture, 'same pixels behind a shut door').toBe(true);
  expect(stocked.open.picture === bare.open.picture, 'same pixels once it is open').toBe(false);
  expect(stocked.open.words).toContain('Skeleton');
});

test('the map stays masked with no selection, at hand-over and from the first frame', async ({ launch }) => {
  const { page } = await launch();
  const framesSeen = await watchFrames(page);
  async function expectMasked(moment: string): Promise<void> {
    await boardAtRest(page);
    const frames = (await framesSeen()).filter(({ seat }) => seat === 'table');
    expect(
      frames.some(({ lit }) => lit > 0),
      `something is drawn ${moment}`,
    ).toBe(true);
    expect(
      frames.filter(({ litInEastRoom }) => litInEastRoom > 0),
      moment,
    ).toEqual([]);
  }

  await startTwoRooms(page, STOCKED);
  await expect(page.locator('[data-figure][data-active="true"]')).toHaveCount(0);
  await expectMasked('with nobody selected');

  await raiseCurtain(page);
  await boardAtRest(page);
  expect((await framesSeen()).at(-1)?.litInEastRoom).toBeGreaterThan(0);
  await lowerCurtain(page);
  await expectMasked('as the curtain falls');

  await raiseCurtain(page);
  await leaveTable(page);
  await framesSeen();
  await page.locator('[data-entry="continue"]').click();
  await dismissStories(page);
  await expectMasked('after loading');
});

test('an unfound secret door looks like wall, and answers the pointer like wall @journey', async ({
  launch,
}) => {
  const { page } = await launch();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  async function feelTheWall(changes: object) {
    await startTwoRooms(page, changes);
    await activateFirstHero(page);
    await boardAtRest(page);
    const hero = await boxOf(firstHero(page));
    const impressions = [await impression(page)];
    for (const cellsUp of [0.9, 1.1]) {
      await page.mouse.move(hero.x + hero.width * 1.5, hero.y - hero.height * cellsUp);
      impressions.push(await impression(page));
    }
    await page.mouse.down();
    await page.mouse.up();
    impressions.push(await impression(page));
    await raiseCurtain(page);
    const secretDoors = await page.locator('[data-feature="door"][data-kind="secret"]').count();
    await leaveTable(page);
    return { impressions, secretDoors };
  }

  const plain = await feelTheWall({});
  const secret = await feelTheWall(WITH_SECRET_DOOR);
  expect([plain.secretDoors, secret.secretDoors]).toEqual([0, 2]);
  for (const [index, { picture, words }] of secret.impressions.entries()) {
    expect(words).toBe(plain.impressions[index]?.words);
    expect(picture === plain.impressions[index]?.picture, `same pixels at look ${index}`).toBe(true);
  }
});
