import type { Locator, Page } from '@playwright/test';
import { expect, type RunningApp, test } from './support/app.ts';
import { ARENA, openStill, writeScenario } from './support/arena.ts';
import { boardAtRest, hoverOnBoard, takeOffer } from './support/board.ts';
import { screenFaults } from './support/screen-faults.ts';
import { addScenarioFile, dismissStories, press, step, tableRoot } from './support/screens.ts';

/** One hall with a little of everything. */
const GALLERY = {
  ...ARENA,
  feats: true,
  floor: new Array(8).fill('a'.repeat(12)),
  terrain: ['', '', '', '', '.....^^..**.', '.....^^..**.'],
  tiles: { a: { name: { en: 'Gallery' } } },
  walls: [],
  doors: [],
  treasure: [{ kind: 'gold', at: [3, 4] }],
  boulders: [{ at: [0, 6], heading: 'east' }],
  levers: [{ id: 'winch', name: { en: 'Winch' }, at: [1, 4] }],
  escorts: [{ id: 'clerk', name: { en: 'The clerk' }, icon: 'cowled', at: [1, 3], life: 6, speed: 3 }],
  monsters: [
    { kind: 'lavaBeetle', at: [3, 0], boss: 'dummy' },
    { kind: 'hellHound', at: [4, 1] },
  ],
  triggers: [
    {
      when: 'leverPulled',
      of: 'winch',
      // biome-ignore lint/suspicious/noThenProperty: the format's own word
      then: [{ kind: 'timer', timer: 'flood', rounds: 4, label: { en: 'The flood' } }],
    },
  ],
};

async function enterGallery(app: RunningApp, heroes: string[], ...options: string[]): Promise<void> {
  const { page } = app;
  await page.locator('[data-entry="new-game"]').click();
  await addScenarioFile(page, writeScenario(app, JSON.stringify(GALLERY)));
  await expect(page.locator('[data-scenario="arena"][aria-pressed="true"]')).toBeVisible();
  if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
  for (const option of options) await page.locator(`[data-option="${option}"]`).getByRole('switch').click();
  await page.locator('[data-next]').click();
  for (const hero of heroes) await page.locator(`.roster [data-hero="${hero}"]`).click();
  await page.locator('[data-begin]').click();
  await dismissStories(page);
}

async function look(page: Page, name: string): Promise<void> {
  await boardAtRest(page);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  expect.soft(await screenFaults(page), name).toEqual([]);
}

const offers = (page: Page, type: string): Locator => page.locator(`[data-offer="${type}"]`);

test('secret feats are picked and played behind the heroes’ curtain @journey', async ({ launch }) => {
  const app = await openStill(launch, { language: 'fr' });
  const { page } = app;
  await enterGallery(app, ['arvel', 'landrec'], 'secretFeats', 'fewerQuestions');
  await expect(page.locator('[data-topic="pickFeat"]')).toBeVisible();
  await expect(page.locator('[data-feat]')).toHaveCount(0);
  await page.locator('[data-look-at-feats]').click();
  await page.locator('[data-confirm]').click();
  await expect(tableRoot(page)).toHaveAttribute('data-seat', 'heroes');
  await look(page, 'pick');
  for (const feat of ['brace', 'parry', 'lightFeet', 'highArc']) await press(page, `[data-feat="${feat}"]`);

  await press(page, '[data-command="activate"][data-figure-id="arvel"]');
  await press(page, '[data-action="advance"]');
  await page.locator('[data-hand]').click();
  await look(page, 'hand');
  await page.keyboard.press('Escape');
  await page.locator('[data-group="playFeat"]').click();
  await press(page, '[role="menuitem"][data-feat="lightFeet"]');
  await expect(page.locator('[data-allowance="movement"]')).toHaveAttribute('data-count', '7');
  await press(page, '[data-command="endTurn"]');
  await press(page, '[data-command="endTurn"]');

  await expect(tableRoot(page)).toHaveAttribute('data-seat', 'table');
  await press(page, '[data-next-monster]');
  const blast = page.locator('[data-offer="attack"][data-area="blast"][data-target="arvel"]').first();
  await expect(blast).toHaveAttribute('data-victims', 'arvel landrec');
  await hoverOnBoard(page, blast);
  await look(page, 'blast');
  await step(page, () => takeOffer(page, blast));
  await expect(page.locator('[data-topic="feat"]')).toBeVisible();
  await expect(page.locator('[data-feat]')).toHaveCount(0);
  await look(page, 'window');
  await page.locator('[data-look-at-feats]').click();
  await page.locator('[data-confirm]').click();
  await press(page, '[data-feat="brace"]');
  await expect(page.locator('.chronicle')).toContainText('Arc-bouté');
});

test('a lever, a captive, telekinesis, Skye and a boulder are all worked by mouse @journey', async ({
  launch,
}) => {
  const app = await openStill(launch);
  const { page } = app;
  await enterGallery(app, ['astarra', 'vyrah']);
  await press(page, '[data-command="activate"][data-figure-id="astarra"]');
  await press(page, '[data-action="advance"]');
  await step(page, () => takeOffer(page, offers(page, 'lever')));
  await expect(page.locator('[data-timer]')).toHaveAttribute('data-timer', '4');
  await expect(page.locator('[data-figure][data-escort="true"]')).toHaveCount(1);

  await press(page, '[data-command="useAbility"]');
  await look(page, 'telekinesis');
  await step(page, () => page.getByRole('button', { name: 'Shift the gold' }).click());
  await step(page, () => takeOffer(page, offers(page, 'choose').last()));
  await expect(page.locator('[data-hero="astarra"] [data-gauge="fatigue"]')).toHaveAttribute(
    'data-value',
    '4',
  );
  await press(page, '[data-command="endTurn"]');

  await press(page, '[data-command="activate"][data-figure-id="vyrah"]');
  await press(page, '[data-command="endTurn"]');
  await expect(page.locator('[data-topic="familiar"]')).toBeVisible();
  await look(page, 'skye');
  await press(page, '[data-command="choose"]');
  await expect(page.locator('[data-figure][aria-label^="Old Bones"]')).toHaveAttribute(
    'aria-label',
    /armour 1|1 armour/i,
  );
  await press(page, '[data-command="endTurn"]');

  await press(page, '[data-command="endOverlordTurn"]');
  await expect(page.locator('[data-feature="roller"]')).not.toHaveAttribute('data-x', '0');
  await look(page, 'boulder');
});
