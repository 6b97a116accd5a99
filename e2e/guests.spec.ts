import type { Page } from '@playwright/test';
import { lookAt } from './player/look.ts';
import { expect } from './support/app.ts';
import { ARENA, ARENA_NOTES, CRYPT_STORY, figure, openStill, writeScenario } from './support/arena.ts';
import { bringIntoView, clickOnBoard } from './support/board.ts';
import { askForSeat, inviteOnLoopback, LAPTOP, PHONE, tapTwice, test } from './support/guests.ts';
import { screenFaults } from './support/screen-faults.ts';
import { press, raiseCurtain, startGame, step, tableRoot } from './support/screens.ts';
import { roundOf } from './support/turns.ts';

const MARKUP_NAME = '<img src=x>Bob';
const button = (command: string): string => `.action-bar [data-command="${command}"]`;
const tap = (page: Page, selector: string): Promise<void> =>
  step(page, () => page.locator(selector).first().tap());

/** Each screen takes the advised answer to whatever it is asked, until none is asked anything. */
async function answerAll(host: Page, screens: Page[]): Promise<void> {
  const answers = (page: Page) => page.locator('[data-question] [data-command]:not([aria-disabled="true"])');
  while ((await tableRoot(host).getAttribute('data-asking')) === 'true') {
    await expect(async () => {
      const counts = await Promise.all(screens.map((page) => answers(page).count()));
      expect(Math.max(...counts)).toBeGreaterThan(0);
    }).toPass({ intervals: [50] });
    for (const page of screens) {
      if ((await answers(page).count()) === 0) continue;
      const before = await tableRoot(host).getAttribute('data-revision');
      await step(page, () => answers(page).first().click());
      await expect(tableRoot(host)).not.toHaveAttribute('data-revision', before ?? '');
    }
  }
}

/** Makes a gesture on one screen, waits until the host's shows it, and has all its questions answered. */
function playing(host: Page, screens: Page[]) {
  return async (gesture: () => Promise<void>): Promise<void> => {
    await step(host, gesture);
    await answerAll(host, screens);
  };
}

test('a host, the heroes’ window, a phone and a laptop play three rounds, with a drop in mid-question @journey', async ({
  launch,
  visit,
}) => {
  const app = await openStill(launch);
  const host = app.page;
  await startGame(host, { heroes: 3, file: writeScenario(app, JSON.stringify({ ...ARENA, feats: true })) });
  const [first, second, third] = (await lookAt(host)).figures.map(({ id }) => id);

  await host.locator('[data-screens]').click();
  const link = await inviteOnLoopback(host);
  expect(await app.electron.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0))).toBe(true);
  const opening = app.electron.waitForEvent('window');
  await host.locator('[data-open-audience="window"]').click();
  const television = await opening;
  television.on('pageerror', (error) => app.errors.push(error.message));
  await television.emulateMedia({ reducedMotion: 'reduce' });
  const [ana, bob] = await Promise.all([visit(link, PHONE), visit(link, LAPTOP)]);
  const [phone, laptop] = [ana.page, bob.page];
  const play = playing(host, [phone, laptop, television, host]);

  await test.step('the guests ask, and the host accepts', async () => {
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    await askForSeat(ana, 'Ana', first);
    await host.locator('[data-guest="Ana"] [data-accept]').click();
    await askForSeat(bob, MARKUP_NAME, second);
    expect(await screenFaults(host)).toEqual([]);
    await host.keyboard.press('Escape');
    await expect(host.locator('.seat-requests b')).toHaveText(MARKUP_NAME);
    await host.locator('.seat-requests [data-accept]').click();
    await expect(tableRoot(phone)).toHaveAttribute('data-seat', `hero:${first}`);
    await expect(tableRoot(laptop)).toHaveAttribute('data-seat', `hero:${second}`);
  });

  await test.step('the host sees the whole map, and a hero their own feats alone', async () => {
    await expect(host.locator('[data-briefing]')).toContainText(ARENA_NOTES);
    await expect(figure(host, 'Ogre')).toHaveCount(1);
    await expect(tableRoot(television)).toHaveAttribute('data-seat', 'party');
    for (const page of [television, phone, laptop]) await expect(figure(page, 'Ogre')).toHaveCount(0);
    for (const tab of ['feats', 'party', 'dice', 'sheet']) {
      await phone.locator(`[data-tab="${tab}"]`).tap();
      if (tab === 'feats') await expect(phone.locator('[data-feat]').first()).toBeVisible();
      expect(await screenFaults(phone), tab).toEqual([]);
    }
    await phone.locator('.close-button').tap();
    await phone.locator('[data-tab="board"]').tap();
    await television.locator(`[data-hero="${first}"] [data-sheet]`).click();
    await expect(television.locator('.feat-back').first()).toBeVisible();
    await television.keyboard.press('Escape');
  });

  await test.step('a change of setting puts no menu bar on the television', async () => {
    await host.locator('[data-game-menu]').click();
    const mute = host.locator('[data-entry="mute"]');
    const before = await mute.innerText();
    await mute.click();
    await host.locator('[data-game-menu]').click();
    await expect(mute).not.toHaveText(before, { useInnerText: true });
    await host.keyboard.press('Escape');
    const bars = () =>
      app.electron.evaluate(
        ({ BrowserWindow }) =>
          BrowserWindow.getAllWindows().filter((window) => window.isMenuBarVisible()).length,
      );
    if (process.platform !== 'darwin') expect(await bars()).toBe(1);
  });

  await test.step('a ping reaches the other screens', async () => {
    const { x, y } = await bringIntoView(laptop, figure(laptop, 'Old Bones'));
    await laptop.keyboard.down('Alt');
    await laptop.mouse.click(x, y);
    await laptop.keyboard.up('Alt');
    for (const page of [host, television, phone]) await expect(page.locator('[data-ping]')).toHaveCount(1);
  });

  await test.step('the phone drops in mid-question, and gets it back', async () => {
    await tap(phone, button('activate'));
    expect(await screenFaults(phone)).toEqual([]);
    await tap(phone, '[data-action="battle"]');
    await expect(laptop.locator('[data-waiting]')).toContainText('Mordrog');
    await step(phone, () => tapTwice(phone, figure(phone, 'Old Bones')));
    const question = phone.locator('[data-question]');
    const asked = await question.innerText();
    expect(await screenFaults(phone)).toEqual([]);

    await phone.context().setOffline(true);
    await expect(phone.locator('[data-link-state="down"]')).toBeVisible();
    await phone.context().setOffline(false);
    await expect(phone.locator('[data-link-state]')).toHaveCount(0);
    await expect(question).toHaveText(asked, { useInnerText: true });
    await phone.reload();
    await expect(question).toHaveText(asked, { useInnerText: true });
    await play(() => tap(phone, '[data-question] [data-command]'));
  });

  await test.step('forged and broken messages are refused', async () => {
    const answers = await laptop.evaluate(async () => {
      const send = (token: string, text: string) =>
        new Promise((resolve) => {
          const socket = new WebSocket(`ws://${location.host}/socket?${token}`);
          socket.onopen = () => socket.send(text);
          socket.onclose = ({ code }) => resolve(code);
          socket.onmessage = ({ data }) =>
            JSON.parse(data).id && resolve(JSON.parse(data).result.refusal.key);
        });
      const invited = location.hash.slice(1);
      const call = (route: string, payload: object) => JSON.stringify({ id: 1, route, payload });
      return Promise.all([
        send('token=forged', call('app.start', {})),
        send(invited, call('table.seat', { seat: 'overlord' })),
        send(invited, call('table.command', { revision: 0, command: { type: 'endTurn' } })),
        send(invited, '{"id":'),
        send(invited, ' '.repeat(100_000)),
      ]);
    });
    expect(answers).toEqual([4001, 'host.notAllowed', 'host.notSeated', 1007, 1009]);
  });

  async function endTurnOf(page: Page, hero: string): Promise<void> {
    const start = page.locator(`${button('activate')}[data-figure-id="${hero}"]`);
    await start
      .or(page.locator(button('endTurn')))
      .first()
      .waitFor();
    if (await start.isVisible()) await play(() => step(page, () => start.click()));
    await play(() => press(page, button('endTurn')));
  }

  await test.step('every screen plays its part', async () => {
    for (let round = 1; round <= 3; round++) {
      await endTurnOf(phone, first);
      await endTurnOf(laptop, second);
      await endTurnOf(television, third);
      await play(() => host.locator('[data-next-monster]').click());
      await play(() => clickOnBoard(host, host.locator('[data-offer="attack"]').first()));
      await play(() => host.locator(button('endTurn')).click());
      await play(() => host.locator(button('endOverlordTurn')).click());
      for (const page of [phone, laptop, television]) await expect.poll(() => roundOf(page)).toBe(round + 1);
    }
  });

  await test.step('the overlord can play for the heroes', async () => {
    await host.locator('[data-play-for]').click();
    await expect(tableRoot(host)).toHaveAttribute('data-seat', 'table');
  });

  await test.step('with the television off, the laptop is asked for the hero who has no phone', async () => {
    await television.close();
    await expect(tableRoot(host)).toHaveAttribute('data-seat', 'table');
    await raiseCurtain(host);
    await expect(host.locator('[data-notice]')).toContainText('It is for the heroes to act.');
    await host.keyboard.press('Escape');
    await expect(tableRoot(host)).toHaveAttribute('data-secrets', 'false');
  });

  await test.step('a hero goes to another guest, and everyone is told', async () => {
    await laptop.locator('[data-game-menu]').click();
    await laptop.locator('[data-leave]').click();
    await askForSeat(bob, 'Bob', first);
    await expect(host.locator('[data-at-stake]')).toHaveText('Mordrog would be taken from Ana.');
    await host.locator('.seat-requests [data-accept]').click();
    await expect(phone.locator('.toast')).toContainText('Bob has taken over');
    await expect(host.locator('.toast')).toContainText('in place of Ana');
  });

  await test.step('the host revokes one seat, and plays for it', async () => {
    await host.locator('[data-screens]').click();
    await host.locator('[data-guest="Ana"] [data-remove]').click();
    await expect(tableRoot(phone)).toHaveCount(0);
    await host.keyboard.press('Escape');
    await press(host, `${button('activate')}[data-figure-id="${first}"]`);
  });

  for (const { received } of [ana, bob]) {
    expect(received.join()).toContain('Old Bones');
    expect(
      received.filter((text) => [ARENA_NOTES, CRYPT_STORY].some((secret) => text.includes(secret))),
    ).toEqual([]);
  }
});
