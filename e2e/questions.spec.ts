import type { Page } from '@playwright/test';
import { expect, type Launch, test } from './support/app.ts';
import { ARENA, attackOldBones, figure, openStill, writeScenario } from './support/arena.ts';
import { boardAtRest, takeOffer } from './support/board.ts';
import { screenFaults } from './support/screen-faults.ts';
import {
  addScenarioFile,
  dismissStories,
  press,
  revisionOf,
  startGame,
  step,
  undo,
} from './support/screens.ts';

/** Two ogres stand beside Arvel, who picks her own feats. */
const DEN = {
  ...ARENA,
  feats: true,
  monsters: [
    { kind: 'ogre', at: [1, 0], boss: 'dummy', master: true },
    { kind: 'ogre', at: [1, 2], master: true },
  ],
};

async function look(page: Page, name: string): Promise<void> {
  await boardAtRest(page);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  expect.soft(await screenFaults(page), name).toEqual([]);
}

async function arvelIsAttacked(launch: Launch, isSecret: boolean): Promise<Page> {
  const app = await openStill(launch, { language: isSecret ? 'fr' : 'en' });
  const { page } = app;
  await page.locator('[data-entry="new-game"]').click();
  await addScenarioFile(page, writeScenario(app, JSON.stringify(DEN)));
  await expect(page.locator('[data-scenario="arena"][aria-pressed="true"]')).toBeVisible();
  if (isSecret) await page.locator('[data-option="secretFeats"]').getByRole('switch').click();
  await page.locator('[data-next]').click();
  for (const hero of ['arvel', 'landrec']) await page.locator(`.roster [data-hero="${hero}"]`).click();
  await page.locator('[data-begin]').click();
  await dismissStories(page);
  if (isSecret) await lookAtFeats(page);
  const picks = isSecret ? ['secondBlow', 'wideArc'] : ['brace', 'parry'];
  for (const feat of [...picks, 'lightFeet', 'highArc']) await press(page, `[data-feat="${feat}"]`);
  await press(page, '[data-command="activate"][data-figure-id="arvel"]');
  await page.locator('[data-hero="arvel"] [data-sheet]').click();
  // With no armour an ogre's blow matters. With it, she must ask to be asked.
  const sheet = page.getByRole('dialog');
  if (isSecret) {
    for (const item of ['chainMail', 'ironShield'])
      await step(page, () => sheet.locator(`[data-item="${item}"] [data-command="equip"]`).click());
  } else await press(page, '.feat-asking [data-value="always"]');
  await page.keyboard.press('Escape');
  await press(page, '[data-command="endTurn"]');
  await press(page, '[data-command="endTurn"]');
  await press(page, '[data-next-monster]');
  await step(page, () => takeOffer(page, page.locator('[data-offer="attack"][data-target="arvel"]').first()));
  return page;
}

async function lookAtFeats(page: Page): Promise<void> {
  await page.locator('[data-look-at-feats]').click();
  await page.locator('[data-confirm]').click();
}

test('a question tells what each answer changes, and takes a standing answer that can be taken back', async ({
  launch,
}) => {
  const page = await arvelIsAttacked(launch, false);
  const question = page.locator('[data-topic="feat"]');
  await expect(question.locator('.stakes')).toContainText('Old Bones against Arvel');
  await expect(question.locator('.changes')).toHaveText([/^Expect [\d.]+ wounds/, /^Expect [\d.]+ wounds/]);
  await look(page, 'question');

  await page.keyboard.press('l');
  await expect(page.locator('[role="menuitem"][data-card="parry"]')).toBeVisible();
  await look(page, 'menu');
  await press(page, '[role="menuitem"][data-ask="notThisRound"]');
  await expect(question).toHaveCount(0);
  const given = page.locator('[data-standing] [data-ask="notThisRound"]');
  await expect(given).toHaveText([/Not this round/]);
  await look(page, 'given');
  await step(page, () => given.getByRole('button').click());
  await expect(given).toHaveCount(0);

  await undo(page);
  await undo(page);
  await question.locator('[data-standing-menu]').click();
  await press(page, '[role="menuitem"][data-card="brace"]');
  await expect(page.locator('[data-line="blow"]')).toContainText('Braced');
});

test('a pause that only keeps a hand secret passes by itself @journey', async ({ launch }) => {
  const page = await arvelIsAttacked(launch, true);
  await page.locator('[data-wait]').click();
  await expect(page.locator('[data-passing]')).toHaveCount(0);
  await look(page, 'curtained');
  const before = await revisionOf(page);
  await lookAtFeats(page);
  await expect(page.locator('[data-passing]')).toContainText('Rien à jouer');
  await expect.poll(() => revisionOf(page), { timeout: 15_000 }).toBeGreaterThan(before);
});

test('the opening is one dialog beside its room, an X ends the dice, and a blow is one line', async ({
  launch,
}) => {
  const app = await openStill(launch);
  const { page } = app;
  const tiles = { ...ARENA.tiles, a: { name: { en: 'Hall' }, story: { en: 'Dust lies thick.' } } };
  const file = writeScenario(app, JSON.stringify({ ...ARENA, tiles }));
  await startGame(page, { file, toggle: ['physicalDice'], keepStory: true });
  const story = page.locator('.story');
  await expect(story).toContainText(/In you go.*Hall.*Dust lies thick/);
  await expect(async () => {
    const [room, dialog] = [await page.locator('[data-floor]').boundingBox(), await story.boundingBox()];
    expect((room?.x ?? Infinity) + (room?.width ?? 0)).toBeLessThan(dialog?.x ?? 0);
  }).toPass();
  await page.keyboard.press('Enter');
  await expect(page.locator('.modal')).toHaveCount(0);

  await attackOldBones(page);
  await boardAtRest(page);
  const [target, panel] = [
    await figure(page, 'Old Bones').boundingBox(),
    await page.locator('.question').boundingBox(),
  ];
  expect((target?.y ?? Infinity) + (target?.height ?? 0)).toBeLessThan(panel?.y ?? 0);
  await press(page, '[data-die-index="0"] [data-face]:has([aria-label*="miss" i])');
  const blow = page.locator('[data-line="blow"]');
  await expect(blow).toHaveText('Mordrog attacks Old Bones: a miss.');
  await blow.getByRole('button').click();
  await expect(blow.locator('.sums')).toContainText('An X');
  await look(page, 'blow');

  await page.locator('[data-chronicle-filter]').click();
  await page.locator('[role="menuitem"][data-value="stories"]').click();
  await expect(page.locator('[data-chronicle] li')).toHaveText(['The arena', 'Hall']);
});
