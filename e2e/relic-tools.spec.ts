import { expect, test } from './support/app.ts';
import { answer, nextMoment, playUntil, speedUpBots } from './support/relic.ts';
import { screenFaults } from './support/screen-faults.ts';
import { screen, step } from './support/screens.ts';

test('a card made in Relic’s workshop is laid by the referee, and beaten with physical dice', async ({
  launch,
}) => {
  const { page } = await launch();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const pick = async (tool: string, name: string): Promise<void> => {
    await page.locator(`[data-tool="${tool}"]`).click();
    await page.getByRole('menuitem', { name, exact: true }).click();
  };
  await page.locator('[data-entry="relic"]').click();
  await page.locator('[data-seats] > .segments [data-value="2"]').click();
  await page.locator('[data-option="physicalDice"] .switch').click();

  await test.step('the workshop', async () => {
    await page.locator('[data-own-packs]').click();
    await page.locator('[data-new-pack]').click();
    await page.locator('.workshop-list [data-card="scrap-hound"]').click();
    await page.locator('[data-copy]').click();
    const form = page.locator('.workshop-form');
    await form.getByLabel('Name').fill('Tin Wolf');
    await form.getByLabel('Attribute').selectOption('');
    await expect(form.locator('[data-fault]')).toContainText('needs an attribute');
    await form.getByLabel('Attribute').selectOption('cunning');
    await form.getByLabel('How many').fill('17');
    await expect(page.locator('[data-live-card]')).toContainText(/Tin Wolf.*Cunning.*gain 17.influence/);
    await expect(screen(page, 'relic-workshop')).toHaveAttribute('data-saving', 'false');
    expect(await screenFaults(page)).toEqual([]);
    await page.reload();
    await expect(page.locator('[data-live-card]')).toContainText('Tin Wolf');
    await page.locator('[data-back]').click();
    await expect(page.locator('[data-own-packs]')).toContainText('1 pack');
  });

  await page.locator('[data-start]').click();
  await speedUpBots(page);
  await playUntil(page, (asking) => asking === 'relic.ask.move');

  await test.step('the referee', async () => {
    await page.locator('[data-game-menu]').click();
    await page.locator('[data-entry="referee"]').click();
    await step(page, () => pick('move', 'Rime'));
    await pick('space', 'Sanctuary');
    await step(page, () => pick('lay', 'Tin Wolf'));
    await step(page, () => page.locator('[data-stepper="influence"] [data-more]').click());
    expect(await screenFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(page.locator('.relic-referee')).toHaveCount(0);
  });

  await test.step('physical dice', async () => {
    await answer(page, '[data-offer="roll"]');
    await answer(page, '[data-offer="face:1"]');
    await answer(page, '[data-offer="move:sanctuary"]');
    for (const face of ['2', '6', '3']) {
      await playUntil(page, (asking) => asking === 'relic.ask.face');
      await expect(page.locator('.relic-source')).toContainText('Tin Wolf');
      await step(page, () => page.keyboard.press(face));
    }
    await nextMoment(page);
    const log = page.locator('.relic-log');
    await expect(log).toContainText('Tin Wolf: [2] + 2 = 4');
    await expect(log).toContainText('[6] + [3]');
    await expect(log).toContainText('gains 17 influence');
  });
});
