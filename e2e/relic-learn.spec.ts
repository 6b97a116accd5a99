import { expect, test } from './support/app.ts';
import { nextMoment, playUntil, speedUpBots } from './support/relic.ts';
import { screenFaults } from './support/screen-faults.ts';
import { screen } from './support/screens.ts';

test('a newcomer follows the guide to victory in Relic, in French @journey', async ({ launch }) => {
  const { page } = await launch({ language: 'fr' });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.locator('[data-entry="relic"]').click();
  await page.locator('[data-learn]').click();
  await speedUpBots(page);
  await nextMoment(page);
  const [hint, journey] = [page.locator('[data-hint]'), page.locator('[data-journey]')];
  await expect(hint).toContainText('Son Gardien exige une relique');
  await expect(journey).toContainText('Accomplir encore 1 mission');

  await playUntil(page, (asking) => asking === 'relic.ask.battle');
  await expect(page.locator('.relic-source')).toContainText('Carte');
  await expect(page.locator('.relic-stakes')).toContainText(/points de trophée.*Perdez 1.Vie/);
  expect(await screenFaults(page)).toEqual([]);

  await playUntil(page, (asking) => asking === 'relic.ask.test');
  await expect(page.locator('.relic-source')).toContainText('Case');
  await expect(hint).toContainText('n’a pas d’adversaire');

  await test.step('the rival’s turn is summed up, and unfolds', async () => {
    const lines = await page.locator('.relic-log li').count();
    await page.locator('.relic-brief').last().click();
    expect(await page.locator('.relic-log li').count()).toBeGreaterThan(lines);
  });

  await playUntil(page, () => false);
  await expect(screen(page, 'result')).toContainText('Wren Halloway réussit le scénario');
  await page.getByRole('button', { name: 'Rejouer' }).click();
  await expect(page.locator('[data-seats] [data-seat]')).toHaveCount(2);
});
