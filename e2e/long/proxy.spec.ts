import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, mergeTests, type Page } from '@playwright/test';
import { ChangeMemory } from '../../shared/wire.ts';
import { ARENA, ARENA_NOTES, CRYPT_STORY, figure } from '../support/arena.ts';
import { clickOnBoard, hoverOnBoard } from '../support/board.ts';
import { PUBLIC_PATH, startCaddy } from '../support/caddy.ts';
import {
  askForSeat,
  type Guest,
  LAPTOP,
  PHONE,
  PROXY_NAME,
  say,
  test as withGuests,
} from '../support/guests.ts';
import { freePort, LOOPBACK, type SlowLink, slowLinkTo } from '../support/loopback.ts';
import { screenFaults } from '../support/screen-faults.ts';
import {
  dismissStories,
  lowerCurtain,
  press,
  raiseCurtain,
  startGame,
  step,
  tableRoot,
} from '../support/screens.ts';
import { test as withServe } from '../support/served.ts';
import { roundOf } from '../support/turns.ts';

const DELAY_MS = 150;
const SEED = '987654321';
const PLAN = 'Leave the door shut';
const LOCAL_CERTIFICATE = { ignoreHTTPSErrors: true };
const button = (command: string): string => `.action-bar [data-command="${command}"]`;

/** Browsers reach `line`, which delays everything on its way to and from Caddy, which stands before `tablePort`. */
const test = mergeTests(withGuests, withServe).extend<{ road: { line: SlowLink; tablePort: number } }>({
  road: async ({ folder }, use) => {
    const tablePort = await freePort();
    const caddy = await startCaddy(join(folder, 'caddy'), tablePort);
    const line = await slowLinkTo(caddy.port, DELAY_MS);
    await use({ line, tablePort });
    line.close();
    await caddy.stop();
  },
});

/** The frames that a guest's sockets were sent, with each table made whole again. */
function framesOf({ frames }: Guest) {
  return frames.flatMap((socket) => {
    const changes = new ChangeMemory();
    return socket.map((text) => changes.restore(JSON.parse(text)));
  });
}
const pointersTo = (guest: Guest) => framesOf(guest).filter(({ notice }) => notice?.kind === 'pointer');

test('two guests play through Caddy, under a path, with delay, a drop and a restart of the host', async ({
  road: { line, tablePort },
  folder,
  serve,
  visit,
}, testInfo) => {
  const publicUrl = `https://${PROXY_NAME}:${line.port}${PUBLIC_PATH}`;
  const flags = [
    `--port=${tablePort}`,
    `--public-url=${publicUrl}`,
    `--trust-proxy=${LOOPBACK}`,
    '--keep-links',
  ];
  const start = () => serve({ options: [...flags, `--seed=${SEED}`] });
  const picture = (page: Page, name: string) => page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
  const first = await start();
  const hostLink = /https:\S+#host=\S+/.exec(first.said)?.[0] ?? '';
  expect(hostLink).toContain(`${publicUrl}/#host=`);

  let { page: host } = await visit(hostLink, { ...LAPTOP, ...LOCAL_CERTIFICATE });
  const file = join(folder, 'arena.scenario.json');
  writeFileSync(file, JSON.stringify({ ...ARENA, feats: true }));
  await startGame(host, { file });
  await host.locator('[data-screens]').click();
  await expect(host.locator('[name="url"]')).toHaveValue(`${publicUrl}/`);
  await host.locator('[data-invite]').click();
  const link = await host.locator('[data-link]').innerText();
  expect(link).toContain(`${publicUrl}/#join=`);

  const ana = await visit(link, { ...LAPTOP, ...LOCAL_CERTIFICATE });
  const bob = await visit(link.replace('/#', '#'), { ...PHONE, ...LOCAL_CERTIFICATE, locale: 'fr' });
  const heroes = await ana.page
    .locator('[data-role]')
    .first()
    .waitFor()
    .then(() =>
      ana.page
        .locator('[data-role]')
        .evaluateAll((all) => all.map((each) => each.getAttribute('data-role') ?? '')),
    );
  for (const [index, [guest, name]] of (
    [
      [ana, 'Ana'],
      [bob, 'Bob'],
    ] as const
  ).entries()) {
    await askForSeat(guest, name, heroes[index]);
    await host.locator(`[data-guest="${name}"] [data-accept]`).click();
    await expect(tableRoot(guest.page)).toHaveAttribute('data-seat', `hero:${heroes[index]}`);
  }
  expect(await screenFaults(host)).toEqual([]);
  await picture(host, 'dialog');
  await host.keyboard.press('Escape');

  /** Whoever is asked something takes the advised answer, until `done` shows on that page. */
  async function answerUntil(page: Page, done: string): Promise<void> {
    await expect(async () => {
      for (const screen of [ana.page, bob.page, host].filter((each) => !each.isClosed())) {
        const answer = screen.locator(
          '[data-pending="false"] [data-question] [data-command]:not([aria-disabled="true"])',
        );
        if ((await answer.count()) > 0) await step(screen, () => answer.first().click({ timeout: 2000 }));
      }
      expect(await page.locator(done).count()).toBeGreaterThan(0);
    }).toPass({ timeout: 60_000, intervals: [200] });
  }

  async function beginTurn({ page }: Guest): Promise<void> {
    // The last hero's turn begins by itself.
    await answerUntil(page, `${button('activate')}, ${button('endTurn')}`);
    await expect(page).toHaveTitle(/^● /);
    if ((await page.locator(button('endTurn')).count()) === 0) await press(page, button('activate'));
    await answerUntil(page, button('endTurn'));
  }

  async function playTurn(guest: Guest): Promise<void> {
    await beginTurn(guest);
    await press(guest.page, button('endTurn'));
  }

  async function endRound(round: number): Promise<void> {
    await answerUntil(host, button('endOverlordTurn'));
    await press(host, button('endOverlordTurn'));
    await answerUntil(host, `[data-round="${round + 1}"]`);
    await expect.poll(() => roundOf(ana.page)).toBe(round + 1);
  }

  await test.step('round 1: the others see the active hero’s pointer and path, and not the overlord’s', async () => {
    await beginTurn(ana);
    await expect(bob.page).toHaveTitle('Oubliette');
    await expect(bob.page.locator('[data-awaited]')).toHaveText('Ana');
    await hoverOnBoard(ana.page, ana.page.locator('[data-offer="move"]').nth(7));
    await expect(host.locator('[data-pointer]:not([data-path="0"])')).toContainText('Ana');
    await picture(host, 'pointer');
    await picture(bob.page, 'pointer-phone');
    await press(ana.page, '[data-action="battle"]');
    await step(ana.page, () => clickOnBoard(ana.page, figure(ana.page, 'Old Bones')));
    await answerUntil(ana.page, button('endTurn'));
    await press(ana.page, button('endTurn'));
    await playTurn(bob);
    await answerUntil(host, button('endOverlordTurn'));

    await hoverOnBoard(host, figure(host, 'Old Bones'));
    await expect(ana.page.locator('[data-pointer]')).toContainText('Host');
    await raiseCurtain(host);
    await say(host, 'No peeking');
    await expect(ana.page.locator('[data-unread]')).toHaveText('1');
    const heard = pointersTo(ana).length;
    for (const name of ['Ogre', 'Beastman', 'Old Bones']) {
      await hoverOnBoard(host, figure(host, name));
      await expect(host.locator('.board-card')).toContainText(name);
    }
    await say(host, 'Done');
    await expect(ana.page.locator('[data-unread]')).toHaveText('2');
    expect(pointersTo(ana)).toHaveLength(heard);
    await lowerCurtain(host);
    await endRound(1);
  });

  await test.step('round 2: the line drops in mid-turn, and the heroes plot', async () => {
    await beginTurn(bob);
    line.cut();
    for (const { page } of [ana, bob]) await expect(page.locator('[data-link-state="down"]')).toBeVisible();
    line.mend();
    for (const page of [ana.page, bob.page, host])
      await expect(page.locator('[data-link-state]')).toHaveCount(0);
    await say(bob.page, PLAN, 'heroes');
    await ana.page.locator('[data-chat]').click();
    await expect(ana.page.locator('.chat-line p')).toHaveText(['No peeking', 'Done', PLAN]);
    expect(await screenFaults(ana.page)).toEqual([]);
    await picture(ana.page, 'chat');
    await ana.page.keyboard.press('Escape');
    await expect(host.locator('[data-unread]')).toHaveCount(0);
    await press(bob.page, button('endTurn'));
    await playTurn(ana);
    await endRound(2);
  });

  await test.step('round 3: the host is killed and started again, and the guests play on different days', async () => {
    await host.close();
    await bob.page.goto('about:blank');
    await first.end('SIGKILL');
    await expect(ana.page.locator('[data-link-state="down"]')).toBeVisible();
    expect((await start()).said).toContain(hostLink);
    await expect(ana.page.locator('[data-link-state]')).toHaveCount(0);
    await expect(ana.page.locator('[data-hero] [data-player-name="Bob"]')).toHaveAttribute(
      'data-here',
      'false',
    );
    await beginTurn(ana);
    await press(ana.page, '[data-action="battle"]');
    await step(ana.page, () => clickOnBoard(ana.page, figure(ana.page, 'Old Bones')));
    await answerUntil(ana.page, button('endTurn'));
    await press(ana.page, button('endTurn'));

    await bob.page.goto(link);
    await expect(bob.page.locator('.missed')).toContainText('Old Bones');
    expect(await screenFaults(bob.page)).toEqual([]);
    await picture(bob.page, 'recap');
    await dismissStories(bob.page);
    await playTurn(bob);
    await expect(ana.page.locator('[data-awaited]')).toHaveText('Hostaway');
    await picture(ana.page, 'host-away');

    const back = await visit(hostLink, { ...LAPTOP, ...LOCAL_CERTIFICATE });
    host = back.page;
    await dismissStories(host);
    await endRound(3);
    expect(back.frames.join()).toContain('No peeking');
    expect(back.frames.join()).not.toContain(PLAN);
  });

  await test.step('what the heroes’ guests got holds no secret', () => {
    const hostKey = hostLink.split('#host=')[1];
    for (const [index, guest] of [ana, bob].entries()) {
      const frames = framesOf(guest);
      const all = JSON.stringify(frames);
      expect(all).toContain('Old Bones');
      expect(['Ogre', 'Crypt', '"hidden":true', SEED].filter((secret) => all.includes(secret))).toEqual([]);
      expect(
        [ARENA_NOTES, CRYPT_STORY, hostKey].filter((secret) => guest.received.join().includes(secret)),
      ).toEqual([]);
      const views = frames.flatMap(({ notice, result }) => (notice?.table ?? result?.value)?.view ?? []);
      const handsSeen = views.flatMap(({ sheets }) =>
        sheets.flatMap(({ figureId, feats }) => (feats.hand ? figureId : [])),
      );
      expect([...new Set(handsSeen)]).toEqual([heroes[index]]);
    }
  });
});
