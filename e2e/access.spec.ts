import type { Page } from '@playwright/test';
import { expect, type RunningApp, test } from './support/app.ts';
import { figure, openArena, openStill } from './support/arena.ts';
import { expectFigureAt } from './support/board.ts';
import { nextMoment } from './support/relic.ts';
import { screenFaults } from './support/screen-faults.ts';
import { press, screen, settle, startGame, step, tableRoot } from './support/screens.ts';

const MOST_PRESSES = 40;

async function type(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses keys that must change the game. */
const play = (page: Page, ...keys: string[]): Promise<void> => step(page, () => type(page, ...keys));

async function tabAndPress(page: Page, selector: string): Promise<void> {
  await expect(page.locator(selector).first()).toBeVisible();
  const focused = page.locator(`${selector}:focus-visible`);
  for (let tabs = 0; tabs < MOST_PRESSES && (await focused.count()) === 0; tabs++) await type(page, 'Tab');
  await expect(focused).toBeVisible();
  await type(page, 'Enter');
}

async function takeAdvice(page: Page): Promise<void> {
  while (await page.locator('[data-question]').isVisible()) await play(page, 'Enter');
}

/** Page Down also stops at doors and at the other monsters. */
async function attackHero(page: Page): Promise<void> {
  const odds = page.locator('[data-board]').getByText('to hit', { exact: true });
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    await type(page, 'PageDown');
    if (await odds.isVisible()) break;
  }
  await play(page, 'Enter');
  await takeAdvice(page);
}

/** The ratio of each colour of the theme's text to the lightest surface, by the WCAG's formula. */
function themeContrasts(page: Page): Promise<[string, number][]> {
  return page.evaluate(() => {
    const luminance = (name: string): number => {
      const hex = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
      const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
        const share = Number.parseInt(pair, 16) / 255;
        return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
      });
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    };
    const inks = ['text', 'muted', 'gold', 'link', 'good', 'danger', 'threat', 'secret'];
    return inks.map((ink) => [ink, (luminance(ink) + 0.05) / (luminance('raised') + 0.05)]);
  });
}

test('both sides play a whole turn by keyboard, and nothing rests on colour alone', async ({ launch }) => {
  const { page } = await openArena(launch);
  const log = page.getByRole('log');

  await test.step('a hero advances, attacks and walks', async () => {
    await play(page, '1');
    await play(page, '1');
    await play(page, 'ArrowRight', 'Enter');
    await takeAdvice(page);
    await expect(log).toContainText('Mordrog attacks Old Bones');
    await play(page, 'ArrowDown', 'Enter');
    await expectFigureAt(figure(page, 'Mordrog'), 1, 1);
    await play(page, 'Space');
  });

  await test.step('the cursor has gone to the next hero', async () => {
    await expect(page.locator('[data-board]').getByRole('tooltip')).toContainText('Silhouette');
  });

  await test.step('each kind of die bears its own plain mark, and each state has its words', async () => {
    const dice = await page.locator('.side-right .die').evaluateAll((all) =>
      all.map((die) => {
        const mark = die.querySelector('.icon');
        return { kind: die.dataset.die, mark: mark.innerHTML, opacity: getComputedStyle(mark).opacity };
      }),
    );
    const count = (part: 'kind' | 'mark'): number => new Set(dice.map((die) => die[part])).size;
    // An axe rolls red and green, which are the same grey, and Mordrog adds black.
    expect([count('kind'), count('mark')]).toEqual([3, 3]);
    expect(dice.filter(({ opacity }) => opacity !== '1')).toEqual([]);
    await expect(page.locator('.hero-head small')).toHaveText(['Has played', 'Playing']);
    expect((await themeContrasts(page)).filter(([, ratio]) => !(ratio >= 4.5))).toEqual([]);
  });

  await test.step('an order comes from a menu', async () => {
    await type(page, '5');
    await expect(page.locator('.menu-item:focus')).toBeVisible();
    await play(page, 'Enter');
    await play(page, 'Space');
    await expect(tableRoot(page)).toHaveAttribute('data-phase', 'overlord');
  });

  await test.step('the guard strikes, and the overlord attacks with each monster', async () => {
    await play(page, 'N');
    await attackHero(page);
    await expect(log).toContainText('Silhouette strikes from guard');
    // After a guard's blow, the monster finishes the attack that it was given.
    await expect(log).toContainText('Old Bones attacks');
    await play(page, 'N');
    await attackHero(page);
    await expect(log).toContainText(/Beastman.* attacks/);
    while ((await tableRoot(page).getAttribute('data-phase')) === 'overlord') await play(page, 'Space');
    await expect(tableRoot(page)).toHaveAttribute('data-round', '2');
  });
});

test('Relic is set up and played for a round by keyboard, a nemesis included @journey', async ({
  launch,
}) => {
  const { page } = await openStill(launch);
  await tabAndPress(page, '[data-entry="relic"]');
  for (const seat of [1, 2]) {
    await tabAndPress(page, `[data-seats] [data-seat="${seat}"] [aria-checked="true"]`);
    // The kit picks a radio button only while the arrow is still held.
    await page.keyboard.press('ArrowLeft', { delay: 100 });
  }
  await expect(page.locator('[data-seats] [data-value="person"][aria-checked="true"]')).toHaveCount(3);
  await tabAndPress(page, '[data-start]');

  const asked: string[] = [];
  const round = page.locator('.relic-bar > b');
  for (let moment = await nextMoment(page); (await round.innerText()) !== 'Round 2'; ) {
    asked.push(moment.asking);
    if (moment.asking === 'relic.ask.destination') await type(page, 'PageDown', 'Enter');
    else await type(page, (await page.locator('[aria-keyshortcuts="Space"]').count()) > 0 ? 'Space' : '1');
    moment = await nextMoment(page, moment.revision);
  }
  expect(asked.filter((key) => key === 'relic.ask.destination')).toHaveLength(3);

  await type(page, 'ArrowUp');
  const start = await page.locator('[data-space]:focus').getAttribute('data-space');
  await type(page, 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'ArrowRight');
  await expect(page.locator('[data-space]:focus')).not.toHaveAttribute('data-space', start);
  await expect(page.locator('.relic-tip')).toBeVisible();
  expect(await screenFaults(page)).toEqual([]);

  // The check above can fail.
  await page.evaluate(() => document.body.append(document.createElement('button')));
  expect(await screenFaults(page)).toEqual([expect.stringMatching(/^button-name/)]);
});

const cssWidth = (page: Page): Promise<number> => page.evaluate(() => innerWidth);

async function resize({ electron, page }: RunningApp, width: number, height: number): Promise<void> {
  const window = await electron.browserWindow(page);
  await window.evaluate((own, size) => own.setContentSize(size.width, size.height), { width, height });
}

test('the interface scales as far as the window has room, and scale and mute are remembered @journey', async ({
  launch,
}) => {
  const app = await openStill(launch, { size: { width: 1600, height: 900 } });
  const { page } = app;
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(page.locator('.scale-choice button')).toHaveText(['80%', '90%', '100%', '110%', '125%']);
  await page.locator('.scale-choice [data-value="125"]').click();
  await expect.poll(() => cssWidth(page)).toBe(1280);
  expect(await screenFaults(page)).toEqual([]);

  await resize(app, 1280, 720);
  await expect(page.locator('.scale-choice [aria-checked="true"]')).toHaveText('100%');
  await type(page, 'Control+-');
  await expect(page.locator('.scale-choice [aria-checked="true"]')).toHaveText('90%');
  await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('smaller')?.click());
  await expect.poll(() => cssWidth(page)).toBe(1600);
  await type(page, 'Control+Shift+M');
  await expect(page.getByRole('switch', { name: 'Sounds' })).not.toBeChecked();
  await app.quit();

  const again = (await launch({ profile: app.profile, size: null })).page;
  await again.getByRole('button', { name: 'Settings' }).click();
  await expect(again.locator('.scale-choice [aria-checked="true"]')).toHaveText('80%');
  await expect(again.getByRole('switch', { name: 'Sounds' })).not.toBeChecked();
});

test('steps, the place and a victory are heard, and a muted table is silent and lets the audio rest @journey', async ({
  launch,
}) => {
  const { page } = await launch();
  const heard = await page.evaluateHandle(() => {
    const sources: AudioBufferSourceNode[] = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      sources.push(this);
      start.call(this, when);
    };
    return sources;
  });
  const voices = (): Promise<number> => heard.evaluate((all) => all.filter(({ loop }) => !loop).length);
  async function toggleMute(): Promise<void> {
    await page.locator('[data-game-menu]').click();
    await page.locator('[data-entry="mute"]').click();
    await expect(page.locator('.menu')).toHaveCount(0);
  }
  await startGame(page);
  await play(page, '1');
  await play(page, '3');
  const before = await voices();
  await play(page, 'ArrowRight', 'Enter');
  await expect.poll(voices).toBe(before + 1);
  await expect.poll(() => heard.evaluate((all) => all.filter(({ loop }) => loop).length)).toBe(1);
  await expect.poll(() => heard.evaluate(([{ context }]) => context.currentTime)).toBeGreaterThan(0);

  await toggleMute();
  await play(page, 'ArrowLeft', 'Enter');
  const isAtRest = (): Promise<boolean> =>
    heard.evaluate((all) => all.every(({ context }) => context.state === 'suspended'));
  await expect.poll(isAtRest).toBe(true);
  expect(await voices()).toBe(before + 1);
  await toggleMute();
  await play(page, 'ArrowRight', 'Enter');
  await expect.poll(voices).toBe(before + 2);

  await page.locator('[data-referee]').click();
  await page.locator('[data-referee-drawer] [data-value="game"]').click();
  await press(page, '[data-tool="win-heroes"]');
  await settle(page);
  await expect(screen(page, 'result')).toBeVisible();
  await expect.poll(voices).toBe(before + 3);
});
