import { createCanvas } from '@napi-rs/canvas';
import type { Page } from '@playwright/test';
import { expect } from './support/app.ts';
import { clickSpace, figure, openArena } from './support/arena.ts';
import { boardAtRest } from './support/board.ts';
import { setTool, stroke, things, use } from './support/editor.ts';
import { dropFile, fileOf } from './support/files.ts';
import { askForSeat, type Guest, inviteOnLoopback, PHONE, test, type Visit } from './support/guests.ts';
import { screenFaults } from './support/screen-faults.ts';
import { dismissStories, leaveTable, press, raiseCurtain, step, tableRoot, undo } from './support/screens.ts';

const ROOM = 'Wine cellar';
/** The socket sends it by the clock, whatever happens in the game. */
const HEARTBEAT = '{"beat":true}';
const click = (page: Page, selector: string): Promise<void> => page.locator(selector).click();
const refereeTab = (page: Page, tab: string): Promise<void> => click(page, `.referee [data-value="${tab}"]`);
const lines = (page: Page, key: string) => page.locator(`[data-chronicle] [data-key="${key}"]`);

async function seatPhone(host: Page, visit: Visit): Promise<Guest> {
  await click(host, '[data-screens]');
  const guest = await visit(await inviteOnLoopback(host), PHONE);
  await askForSeat(guest, 'Ana', 'mordrog');
  await click(host, '[data-guest="Ana"] [data-accept]');
  await host.keyboard.press('Escape');
  await expect(tableRoot(guest.page)).toBeVisible();
  await dismissStories(guest.page);
  return guest;
}

/** A gesture in the editor that must make one step of the game. */
async function edit(page: Page, gesture: () => Promise<unknown>): Promise<void> {
  const before = await lines(page, 'log.referee.edits').count();
  await gesture();
  await expect(lines(page, 'log.referee.edits')).toHaveCount(before + 1);
  await expect(page.locator('[data-live-editor]')).toHaveAttribute('data-busy', 'false');
}

test('a room is added in mid-game, and a phone learns nothing of it until it is found @journey', async ({
  launch,
  visit,
}) => {
  const { page: host } = await openArena(launch);
  const { page: phone, received } = await seatPhone(host, visit);
  await step(phone, () => phone.locator('.action-bar [data-command="activate"]').tap());
  await step(phone, () => phone.locator('.action-bar [data-action="advance"]').tap());

  await click(host, '[data-referee]');
  await refereeTab(host, 'map');
  await click(host, '[data-tool="editMap"]');
  await click(host, '[data-confirm]');
  await expect(host.locator('[data-live-editor]')).toBeVisible();
  await boardAtRest(host);
  const [heard, revision] = [received.length, await tableRoot(phone).getAttribute('data-revision')];

  await test.step('a room north of the map, with a name, a chest, a monster and a trap', async () => {
    await edit(host, () => use(host, 'room', [-1, -4], [3, -1]));
    await edit(host, async () => {
      await host.locator('[data-form="selection"]').getByLabel('Name').fill(ROOM);
      await use(host, 'treasure');
    });
    await setTool(host, 'chest');
    await edit(host, () => stroke(host, [3, -4]));
    await use(host, 'monster');
    await setTool(host, 'kobold');
    await edit(host, () => stroke(host, [2, -3]));
    await edit(host, () => use(host, 'trap', [-1, -2]));
    await use(host, 'door');
    await setTool(host, 'secret');
    await edit(host, () => stroke(host, [0, -0.7]));
    expect(await screenFaults(host)).toEqual([]);
  });

  await test.step('an edit that would bury a figure is refused, and a step is undone and redone', async () => {
    await use(host, 'erase', [3, 3]);
    await expect(host.getByText(/would leave Beastman 1 with no floor/)).toBeVisible();
    await click(host, '[data-action="undo"]');
    await expect(things(host, 'doors')).toHaveCount(1);
    await click(host, '[data-action="redo"]');
    await expect(things(host, 'doors')).toHaveCount(2);
  });

  await click(host, '[data-save-draft]');
  await expect(host.locator('[data-draft-saved="true"]')).toBeVisible();
  await click(host, '[data-back-to-game]');
  await expect(figure(host, 'Kobold')).toHaveCount(1);
  const news = received.slice(heard).filter((message) => message !== HEARTBEAT);
  expect(news, 'not one message has reached the phone').toEqual([]);
  await expect(tableRoot(phone)).toHaveAttribute('data-revision', revision ?? '');

  await test.step('after a reload, the door opens and the phone sees the room', async () => {
    await host.reload();
    await dismissStories(host);
    await expect(figure(host, 'Kobold')).toHaveCount(0);
    expect(received.join('')).not.toContain(ROOM);
    await raiseCurtain(host);
    await click(host, '[data-referee]');
    await refereeTab(host, 'map');
    await click(host, '[data-tool="door-open"]');
    await boardAtRest(host);
    const doors = await Promise.all(
      (await host.locator('[data-feature="door"]').all()).map((door) => door.boundingBox()),
    );
    const [{ x, y, width, height }] = doors.sort((a, b) => a.x - b.x);
    await step(host, () => host.mouse.click(x + width / 2, y + height / 2));
    await expect(figure(phone, 'Kobold')).toHaveCount(1);
    expect(received.join('')).toContain(ROOM);
    expect(received.slice(heard).join('')).not.toContain('spikedPit');
  });

  await test.step('the draft opens in the editor, with the room', async () => {
    await leaveTable(host);
    await click(host, '[data-entry="editor"]');
    await host.locator('[data-draft]').getByText('The arena').click();
    await expect(host.locator(`[data-tile][aria-label="${ROOM}"]`)).toHaveCount(1);
    await expect(things(host, 'monsters')).toHaveCount(4);
  });
});

function painting(): Buffer {
  const canvas = createCanvas(900, 600);
  const brush = canvas.getContext('2d');
  brush.fillStyle = '#27405c';
  brush.fillRect(0, 0, 900, 600);
  brush.fillStyle = '#e8c673';
  brush.fillRect(350, 150, 200, 300);
  return canvas.toBuffer('image/png');
}

test('the referee shows a picture, pins, rolls and rewrites a monster, and a phone gets what is public @journey', async ({
  launch,
  visit,
}) => {
  const { page: host } = await openArena(launch);
  const { page: phone, received } = await seatPhone(host, visit);

  await test.step('a picture and a note are dropped on the board', async () => {
    await dropFile(host, fileOf('the-traitor.png', painting()));
    await expect(host.locator('.show-preview')).toBeVisible();
    await click(host, '.show-dialog [data-confirm]');
    for (const page of [host, phone]) {
      await expect(page.locator('.story-picture img')).toHaveJSProperty('naturalWidth', 900);
      await dismissStories(page);
    }
    await dropFile(host, fileOf('letter.txt', Buffer.from('\uFEFFBeware <b>the well</b>.\r\n', 'utf16le')));
    await press(host, '.show-dialog [data-confirm]');
    await expect(phone.locator('.story')).toContainText('Beware <b>the well</b>.');
    await dismissStories(phone);
  });

  await raiseCurtain(host);
  await click(host, '[data-referee]');
  await test.step('a monster gets a new card', async () => {
    await click(host, '[data-tool="chooseFigure"]');
    await host.locator('.menu').getByText('Beastman 1').click();
    await click(host, '[data-tool="rewrite"]');
    const sheet = host.locator('.monster-dialog');
    await sheet.getByLabel('Name', { exact: true }).fill('Grub the Bold');
    await sheet.getByLabel('Life').fill('21');
    await sheet.locator('[data-powers]').getByRole('button').click();
    await sheet.locator('[data-powers] textarea').fill('Howls.');
    await press(host, '.monster-dialog [data-confirm]');
    await expect(figure(phone, 'Grub the Bold')).toHaveAttribute('data-life', '21');
    await undo(host);
    await expect(figure(phone, 'Beastman 1')).toHaveAttribute('data-life', '8');
  });

  await refereeTab(host, 'table');
  await test.step('one pin is private, and one shown', async () => {
    for (const [column, label] of [
      [2, 'Loose stone'],
      [4, 'Dry well'],
    ] as const) {
      await click(host, '[data-tool="pin"]');
      await clickSpace(host, column, 2);
      await host.getByLabel('Label').fill(label);
      if (label === 'Dry well') await host.getByRole('switch', { name: /Shown to the heroes/ }).click();
      await press(host, '.modal [data-confirm]');
    }
    await expect(host.locator('[data-pin]')).toHaveCount(2);
    await expect(phone.locator('[data-pin]')).toHaveText(['Dry well']);
  });

  await test.step('dice are rolled in secret, then in the open', async () => {
    for (const die of ['red', '20']) await click(host, `[data-add-die="${die}"]`);
    for (let roll = 0; roll < 2; roll++) {
      await host.getByRole('switch', { name: 'In secret' }).click();
      await press(host, '[data-tool="roll"]');
    }
    await expect(lines(host, 'log.referee.rollsNumbers')).toHaveCount(2);
    await expect(lines(phone, 'log.referee.rollsNumbers')).toHaveCount(1);
  });
  expect(await screenFaults(host)).toEqual([]);
  expect(received.join('')).not.toMatch(/Loose stone|the-traitor/);
});
