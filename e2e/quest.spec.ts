import type { Page } from '@playwright/test';
import { boldHeroes } from './player/heroes.ts';
import { type Look, offersOf, standing } from './player/look.ts';
import { Player } from './player/player.ts';
import { type Tactics, taking } from './player/tactics.ts';
import { expect } from './support/app.ts';
import { figure, openStill } from './support/arena.ts';
import { bringIntoView } from './support/board.ts';
import { exportTo } from './support/campaign.ts';
import { drawSmallDungeon, expectPlayable, openTab, stroke, use } from './support/editor.ts';
import { askForSeat, inviteOnLoopback, PHONE, test } from './support/guests.ts';
import { screenFaults } from './support/screen-faults.ts';
import { dismissStories, press, screen, settle, startGame, step, tableRoot } from './support/screens.ts';

const lines = (page: Page, key: string) => page.locator(`[data-chronicle] [data-key="${key}"]`);
const sentences = (page: Page) => page.locator('.trigger-summary');

async function placeAltar(page: Page, name: string, space: [number, number]): Promise<void> {
  await stroke(page, space);
  const form = page.locator('[data-form="selection"]');
  await form.getByLabel('Name', { exact: true }).fill(name);
  await form.getByLabel('Life', { exact: true }).fill('1');
  await form.getByLabel('Armour', { exact: true }).fill('0');
}

/** Field by field, where the recipe would do it in one click. */
async function writeWard(page: Page): Promise<void> {
  const form = page.locator('[data-form="triggers"]');
  await form.getByRole('button', { name: '+ Trigger' }).click();
  await form.getByLabel('When').selectOption('always');
  await form.getByRole('button', { name: '+ Condition' }).click();
  await form.getByLabel('Condition', { exact: true }).selectOption('any');
  await form.getByRole('button', { name: '+ Condition' }).first().click();
  for (const [index, label] of ['Sun altar', 'Moon altar'].entries()) {
    const part = form.locator('[data-part="condition"] [data-part="condition"]').nth(index);
    await part.getByLabel('Condition', { exact: true }).selectOption('broken');
    await part.getByLabel('Object').selectOption({ label });
    await part.getByText('The opposite').click();
  }
  await form.getByLabel('Action', { exact: true }).selectOption('affect');
  await form.getByLabel('Whom').selectOption('boss');
  await form.getByLabel('Effect', { exact: true }).selectOption('trait');
  await form.locator('.part-form select').last().selectOption('invulnerable');
}

test('the two-altars boss and a flooding room are built by mouse, published, and played in a clean profile @journey', async ({
  launch,
}) => {
  const author = await launch();
  const { page } = author;
  await drawSmallDungeon(page);
  await page.getByLabel('Name', { exact: true }).fill('Snaggle');
  await page.getByLabel('And per hero').fill('0');
  await use(page, 'object');
  await placeAltar(page, 'Sun altar', [14, 3]);
  await placeAltar(page, 'Moon altar', [14, 7]);
  await use(page, 'region', [6, 3], [6, 7]);
  await openTab(page, 'quest');
  await writeWard(page);
  await expect(sentences(page)).toHaveText(
    'As long as Sun altar is not broken or Moon altar is not broken: Snaggle cannot be hurt.',
  );
  expect(await screenFaults(page)).toEqual([]);
  await page.locator('[data-recipes]').click();
  await expect(page.locator('[data-recipe="leverDoor"]')).toBeDisabled();
  await page.locator('[data-recipe="flood"]').click();
  await expect(sentences(page).last()).toContainText('with water');
  await expectPlayable(page);

  await test.step('a trial game says why no trigger has fired yet', async () => {
    await page.locator('[data-action="play"]').click();
    await page.locator('.play-dialog [data-value="start"]').click();
    await page.locator('[data-begin]').click();
    await dismissStories(page);
    await page.locator('[data-trace]').click();
    await expect(page.locator('.trigger-trace li')).toContainText([
      'none of its figures is in play',
      'Its moment has not come',
      'Its moment has not come',
    ]);
    await page.keyboard.press('Escape');
    await page.locator('[data-to-editor]').click();
  });

  const file = test.info().outputPath('altars.oubliette');
  await expectPlayable(page);
  await page.locator('[data-action="publish"]').click();
  await page.locator('[data-next]').click();
  await exportTo(author, '.publish [data-format="bundle"]', file);
  await author.quit();

  const friend = (await launch()).page;
  await friend.locator('[data-entry="library"]').click();
  const chooser = friend.waitForEvent('filechooser');
  await friend.locator('[data-open]').click();
  await (await chooser).setFiles(file);
  await friend.locator('.modal.installed [data-confirm]').click();
  await friend.locator('[data-next]').click();
  await friend.locator('[data-ready-party="2"]').click();
  await friend.locator('[data-begin]').click();
  await settle(friend);
  await dismissStories(friend);
  await expect(friend.locator('[data-trace]')).toHaveCount(0);

  const boss = figure(friend, 'Snaggle');
  const play = (heroes: Tactics, shouldStop?: (look: Look) => boolean) =>
    new Player({ lastRound: 14, heroes }).play(friend, shouldStop);
  const has = (look: Look, kind: string): boolean => look.features.some((feature) => feature.kind === kind);

  await test.step('the room turns to mud as a hero enters it', async () => {
    await play(boldHeroes, (look) => has(look, 'mud'));
    await expect(friend.locator('[data-timer]')).toContainText('The water rises');
  });

  await test.step('blows do nothing to the boss while an altar stands', async () => {
    await play(boldHeroes, (look) => standing(look, 'overlord').length === 3);
    await expect(boss).toHaveAttribute('aria-label', /Cannot be hurt/);
    const [id, life] = [await boss.getAttribute('data-figure'), await boss.getAttribute('data-max-life')];
    const atBoss: Tactics = (look, hero) =>
      taking(offersOf(look, 'attack').find(({ target }) => target === id)) ??
      (offersOf(look, 'attack').length > 0 ? undefined : boldHeroes(look, hero));
    let isStruck = false;
    const watch = async (): Promise<void> => {
      isStruck = (await lines(friend, 'log.unhurt').count()) > 0;
    };
    await new Player({ lastRound: 14, heroes: atBoss, watch }).play(friend, () => isStruck);
    await expect(boss).toHaveAttribute('data-life', life ?? '');
    await play(boldHeroes, (look) => standing(look, 'overlord').length === 1);
    await expect(friend.locator('[data-feature="object"][data-kind="broken"]')).toHaveCount(2);
    await expect(boss).not.toHaveAttribute('aria-label', /Cannot be hurt/);
  });

  await test.step('the water comes, and the boss falls', async () => {
    await play(
      () => undefined,
      (look) => has(look, 'water'),
    );
    await expect(friend.locator('[data-feature="water"]')).toHaveCount(5);
    await play(boldHeroes);
    await expect(screen(friend, 'result')).toHaveAttribute('data-winner', 'heroes');
  });
});

const SAMPLE = 'main/features/dungeon/library/fixtures/format-2.quest.scenario.json';

async function tapOffer(phone: Page, type: string): Promise<void> {
  const { x, y } = await bringIntoView(phone, phone.locator(`[data-offer="${type}"]`).first());
  await phone.touchscreen.tap(x, y);
  await step(phone, () => phone.locator(`[data-board-menu] [data-command="${type}"]`).first().tap());
}

test('a phone carries and uses an object and answers the quest, and the overlord presses a button @journey', async ({
  launch,
  visit,
}) => {
  const { page: host } = await openStill(launch);
  await startGame(host, { file: SAMPLE });
  await host.locator('[data-screens]').click();
  const guest = await visit(await inviteOnLoopback(host), PHONE);
  await askForSeat(guest, 'Ana', 'mordrog');
  await host.locator('[data-guest="Ana"] [data-accept]').click();
  await host.keyboard.press('Escape');
  const phone = guest.page;
  await expect(tableRoot(phone)).toBeVisible();
  await dismissStories(phone);
  const tap = (selector: string) => step(phone, () => phone.locator(selector).first().tap());

  await tap('.action-bar [data-command="activate"][data-figure-id="mordrog"]');
  await tap('[data-action="run"]');
  await tapOffer(phone, 'takeObject');
  await expect(phone.locator('[data-topic="quest"]')).toContainText('The lamp wants something.');
  expect(await screenFaults(phone)).toEqual([]);
  await step(phone, () => phone.getByRole('button', { name: 'Nothing' }).tap());
  await tap('.action-bar [data-command="useObject"]');
  await expect(host.locator('[data-carried]')).toContainText('Lamp');
  await expect(phone.locator('[data-reminder]')).toHaveText(['Speak in whispers.']);
  expect(guest.received.join('')).not.toMatch(/The mirror lies|North altar|miser"/);
  await tap('[data-command="endTurn"]');

  await press(host, '[data-command="endTurn"]');
  await press(host, '[data-command="pressButton"]');
  await expect(lines(host, 'log.presses')).toContainText('The overlord calls on Gust, for 2 threat.');
});
