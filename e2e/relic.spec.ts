import type { Page } from '@playwright/test';
import { expect, type Launch, type LaunchOptions, type RunningApp } from './support/app.ts';
import { askForSeat, inviteOnLoopback, PHONE, test } from './support/guests.ts';
import { answer, centreOf, nextMoment, playUntil, speedUpBots, startRelic } from './support/relic.ts';
import { screenFaults } from './support/screen-faults.ts';
import { revisionOf, screen, settle, step, tableRoot } from './support/screens.ts';

/** With the test's way of answering, this seed gives one of the shorter games. */
const SHORT_GAME = 52;

const litSpaces = (page: Page) => page.locator('.relic-mirror [data-lit="true"]');
const cardsInHand = (page: Page) => page.locator('[data-hand] [data-card]:not(svg)');

async function openStill(launch: Launch, options: LaunchOptions = {}): Promise<RunningApp> {
  const app = await launch(options);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  return app;
}

/** Counts the frames that the page asks for over half a second. */
function framesWhileIdle(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const request = requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (callback) => {
      frames++;
      return request(callback);
    };
    await new Promise((resolve) => setTimeout(resolve, 500));
    window.requestAnimationFrame = request;
    return frames;
  });
}

test('a person and two bots play Relic from set-up to its end @journey', async ({ launch }) => {
  const { page } = await openStill(launch, { seed: SHORT_GAME });
  await startRelic(page, ['person', 'bot', 'bot']);
  await speedUpBots(page);
  await expect(page.locator('.relic-sheet-face')).toHaveCount(2);

  await test.step('a battle shows its odds first and its sums after', async () => {
    await playUntil(page, (asking) => asking === 'relic.ask.battle');
    const contest = page.locator('.relic-contest');
    await expect(contest).toContainText(/\d+% to succeed/);
    expect(await screenFaults(page)).toEqual([]);
    await playUntil(page, (asking) => !/battle|dice|explode|reroll/.test(asking));
    const scores = await page.locator('[data-key="relic.log.score"]').allInnerTexts();
    const [, sum, total] = /: (.+) = (\d+)/.exec(scores.at(-1));
    expect(sum.match(/\d+/g).reduce((all, term) => all + Number(term), 0)).toBe(Number(total));
  });

  const asked = await playUntil(page, () => false);
  expect(asked).toEqual(
    expect.arrayContaining(['relic.ask.destination', 'relic.ask.test', 'relic.ask.trophies']),
  );
  await expect(screen(page, 'result')).toContainText(/completes the scenario|reaches 25 infamy/);
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.locator('[data-start]')).toBeVisible();
});

test('two people share a laptop in French, on WebGL: the curtain, the lit spaces, undo and the rules @journey', async ({
  launch,
}) => {
  const { page } = await launch({ language: 'fr', flags: ['--ignore-gpu-blocklist'] });
  await startRelic(page, ['person', 'person']);
  expect(await screenFaults(page)).toEqual([]);
  await playUntil(page, (asking) => asking === 'relic.ask.move');

  await test.step('a hand shows only behind the curtain', async () => {
    await expect(page.locator('.relic-card-back')).not.toHaveCount(0);
    await expect(cardsInHand(page)).toHaveCount(0);
    await page.locator('[data-curtain]').click();
    await page.locator('[data-confirm]').click();
    await expect(cardsInHand(page)).not.toHaveCount(0);
    expect(await screenFaults(page)).toEqual([]);
  });

  await test.step('a card stands for the die, and is taken back with consent', async () => {
    await answer(page, '[data-kind="die"]');
    expect(await litSpaces(page).count()).toBeGreaterThanOrEqual(2);
    await page.locator('[data-undo]').click();
    await step(page, () => page.locator('[data-confirm]').click());
    await expect(litSpaces(page)).toHaveCount(0);
  });

  await test.step('the curtain falls when the turn passes, and the board then rests', async () => {
    await step(page, () => page.keyboard.press('Space'));
    await playUntil(page, (asking) => asking === 'relic.ask.move');
    await expect(tableRoot(page)).toHaveAttribute('data-seat', 'table');
    await expect(cardsInHand(page)).toHaveCount(0);
    await expect.poll(() => framesWhileIdle(page)).toBe(0);
    expect(await page.locator('canvas').evaluate((canvas) => canvas.getContext('2d'))).toBeNull();
  });

  await page.locator('[data-key="relic.log.rollsMove"] .rule-link').last().click();
  await expect(page.locator('[data-rule="R6.1"]')).toBeInViewport();
});

test('a phone takes a bot’s place and sees its own hand, which the second screen does not', async ({
  launch,
  visit,
}) => {
  const app = await openStill(launch);
  const host = app.page;
  await startRelic(host, ['bot', 'person']);
  await nextMoment(host);
  await host.locator('[data-screens]').click();
  const link = await inviteOnLoopback(host);
  const opening = app.electron.waitForEvent('window');
  await host.locator('[data-open-audience="window"]').click();
  const television = await opening;
  television.on('pageerror', (error) => app.errors.push(error.message));
  const guest = await visit(link, PHONE);
  const phone = guest.page;
  await askForSeat(guest, 'Ana', '0');
  await host.locator('[data-guest="Ana"] [data-accept]').click();
  await host.keyboard.press('Escape');

  await expect(phone.locator('[data-key="relic.log.personTakesOver"]')).toBeAttached();
  await answer(television, '[data-kind="sheet"]');
  await expect(cardsInHand(phone)).not.toHaveCount(0);
  for (const shared of [host, television]) await expect(cardsInHand(shared)).toHaveCount(0);

  await step(phone, () => phone.locator('[data-offer="roll"]').tap());
  const space = await litSpaces(phone).first().getAttribute('data-space');
  const { x, y } = await centreOf(litSpaces(phone).first());
  const before = await revisionOf(phone);
  await phone.touchscreen.tap(x, y);
  await expect(phone.locator('.relic-tip')).toBeVisible();
  expect(await revisionOf(phone)).toBe(before);
  await step(phone, () => phone.locator('.relic-tip button').tap());
  const name = await phone.locator('[data-player="0"] strong').innerText();
  await settle(television);
  await expect(television.locator(`[data-space="${space}"]`)).toHaveAttribute('aria-label', new RegExp(name));
});
