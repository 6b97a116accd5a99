import { expect } from './support/app.ts';
import { openStill } from './support/arena.ts';
import { click, deal, foundCampaign, purses, town } from './support/campaign.ts';
import { askForSeat, inviteOnLoopback, PHONE, say, test } from './support/guests.ts';
import { screenFaults } from './support/screen-faults.ts';
import { dismissStories, screen, tableRoot } from './support/screens.ts';

const MARKUP = '<img src=x> a&b';

test('a guest shops in town, keeps the seat into the dungeon, chats, and puts a retreat to the host', async ({
  launch,
  visit,
}, testInfo) => {
  const { page: host, electron } = await openStill(launch);
  await foundCampaign(host, 'borrowed-fire', 2);
  await electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('screens')?.click());

  await test.step('a public address is checked, and the link follows it', async () => {
    await click(host, '.routes [data-value="proxy"]');
    await host.locator('[name="url"]').fill('ftp://table.example');
    await click(host, '[data-invite]');
    await expect(host.locator('.toast')).toContainText('is not a web address');
    await host.locator('[name="url"]').fill('table.example/crypt');
    expect(await screenFaults(host)).toEqual([]);
    await host.screenshot({ path: testInfo.outputPath('proxy-form.png') });
    await click(host, '[data-invite]');
    await expect(host.locator('[data-link]')).toContainText('https://table.example/crypt/#join=');
    await expect(host.locator('[data-proxy-target]')).toContainText('http://127.0.0.1:');
    await click(host, '[data-copy]');
    expect(await electron.evaluate(({ clipboard }) => clipboard.readText())).toContain('/crypt/#join=');
    await click(host, '[data-stop-inviting]');
  });

  const guest = await visit(await inviteOnLoopback(host), { ...PHONE, locale: 'fr' });
  const phone = guest.page;
  await host.keyboard.press('Escape');
  await askForSeat(guest, 'Ana', 'mordrog');
  await click(host, '.seat-requests [data-accept]');

  await test.step('the guest buys, and the host sees it', async () => {
    await expect(town(phone)).toBeVisible();
    await phone.screenshot({ path: testInfo.outputPath('square.png') });
    const before = await purses(host).first().innerText();
    await click(phone, '[data-go="shop"]');
    await deal(phone, '.buy:not([aria-disabled="true"])');
    await expect(purses(host).first()).not.toHaveText(before);
    expect(await screenFaults(phone)).toEqual([]);
    await phone.screenshot({ path: testInfo.outputPath('shop.png') });
    await phone.evaluate(() => {
      AudioBufferSourceNode.prototype.start = () => document.body.toggleAttribute('data-sounded', true);
    });
    await click(phone, '[data-propose="setOut"]');
    await expect(host.locator('[data-proposal]')).toContainText('Ana is ready');
    expect(await screenFaults(host)).toEqual([]);
    await host.screenshot({ path: testInfo.outputPath('town.png') });
    await click(host, '[data-proposal] [data-accept]');
    await click(host, '[data-begin]');
  });

  await expect(tableRoot(phone)).toHaveAttribute('data-seat', 'hero:mordrog');
  for (const page of [host, phone]) await dismissStories(page);
  await expect(phone).toHaveTitle('● À vous de jouer · Oubliette');
  await expect(host.locator('[data-hero="mordrog"] [data-player-name]')).toHaveText('Ana');

  await test.step('chat stays text, and its keys play nothing', async () => {
    const revision = await tableRoot(host).getAttribute('data-revision');
    await say(host, MARKUP);
    await expect(phone.locator('body')).toHaveAttribute('data-sounded');
    await click(phone, '[data-chat]');
    await expect(phone.locator('.chat-panel .chat-line p')).toHaveText(MARKUP);
    expect(await screenFaults(phone)).toEqual([]);
    await phone.screenshot({ path: testInfo.outputPath('chat.png') });
    await click(phone, '.chat-panel .close-button');
    await expect(tableRoot(host)).toHaveAttribute('data-revision', revision ?? '');
  });

  await click(phone, '[data-game-menu]');
  await click(phone, '.menu [data-command="retreat"]');
  await click(phone, '[data-confirm]');
  await click(host, '[data-proposal="retreat"] [data-accept]');
  await expect(screen(phone, 'result')).toHaveAttribute('data-winner', 'overlord');
});
