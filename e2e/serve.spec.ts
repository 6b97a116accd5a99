import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/lib/paths.js';
import { expect } from './support/app.ts';
import { beginDraft, openTab } from './support/editor.ts';
import { askForSeat, test as base, inviteOnLoopback, LAPTOP, PHONE } from './support/guests.ts';
import { screenFaults } from './support/screen-faults.ts';
import { dismissStories, press, startGame, tableRoot } from './support/screens.ts';

interface Run {
  child: ChildProcess;
  stdout(): string;
}

/** `run` starts one of the project's scripts with no display, on a profile and a build of the test's own. */
const test = base.extend<{ run: (...args: string[]) => Run }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  run: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'oubliette-serve-'));
    const { DISPLAY: _x, WAYLAND_DISPLAY: _wayland, ...environment } = process.env;
    const env = { ...environment, OUBLIETTE_DIST: join(folder, 'dist') };
    const children: ChildProcess[] = [];
    await use((...args) => {
      const command = [...args, '--lang=en', '--seed=1', `--user-data-dir=${join(folder, 'profile')}`];
      const child = spawn(process.execPath, command, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'ignore'] });
      children.push(child);
      let printed = '';
      child.stdout.on('data', (data) => {
        printed += data;
      });
      return { child, stdout: () => printed };
    });
    for (const child of children.filter(({ exitCode }) => exitCode === null)) {
      child.kill('SIGTERM');
      await once(child, 'exit');
    }
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

/** Only Linux can be without a display. */
const START = process.platform === 'linux' ? ['scripts/start.js'] : ['scripts/cli.js', 'serve'];

test('with no display, the game is hosted from a browser, and a phone plays the overlord in French @journey', async ({
  run,
  visit,
}) => {
  const server = run(...START, '--port=0');
  const linkIn = (text: string) => /http:\/\/127\.0\.0\.1:\d+\/#host=\S+/.exec(text)?.[0];
  await expect.poll(() => linkIn(server.stdout()), { timeout: 120_000 }).toBeDefined();

  const { page: host } = await visit(linkIn(server.stdout()) ?? '', LAPTOP);
  await test.step('a draft edited with the link down is saved once it is back, even after a reload', async () => {
    const retitle = async (title: string): Promise<void> => {
      await host.context().setOffline(true);
      await host.getByLabel('Title').fill(title);
      await expect(host.locator('[data-save="failed"]')).toBeVisible();
    };
    await beginDraft(host, 'dungeon');
    await openTab(host, 'story');
    await retitle('The Cellar');
    await host.context().setOffline(false);
    await expect(host.locator('[data-save="saved"]')).toBeVisible();

    await retitle('The Attic');
    await host.locator('[data-close-draft]').press('Enter');
    await host.getByRole('button', { name: 'Leave the draft' }).click();
    const address = host.url();
    await host.goto('about:blank');
    await host.context().setOffline(false);
    await host.goto(address);
    await host.locator('[data-entry="editor"], .draft-face').first().waitFor();
    if (await host.locator('[data-entry="editor"]').count())
      await host.locator('[data-entry="editor"]').click();
    await expect(host.locator('.draft-face')).toHaveText(['The Attic']);
    await host.getByRole('button', { name: 'Home' }).click();
  });

  await startGame(host);
  expect(host.url()).not.toContain('#');
  await press(host, '.action-bar [data-command="activate"]');
  await host.reload();
  await dismissStories(host);
  await expect(host.locator('[data-active-figure]')).toBeVisible();

  await host.keyboard.press('F1');
  await expect(host.locator('.modal [data-rule]').first()).toBeVisible();
  await host.keyboard.press('Escape');

  await host.locator('[data-screens]').click();
  const guest = await visit(await inviteOnLoopback(host), { ...PHONE, locale: 'fr' });
  await askForSeat(guest, 'Olga', '#overlord');
  await host.locator('[data-accept]').click();
  await host.keyboard.press('Escape');
  await expect(tableRoot(guest.page)).toHaveAttribute('data-secrets', 'true');
  await expect(guest.page.locator('[data-waiting]')).toContainText('En jeu sur un autre écran');
  expect(await screenFaults(guest.page)).toEqual([]);
  await expect(tableRoot(host)).toHaveAttribute('data-secrets', 'false');

  server.child.kill('SIGTERM');
  await expect(guest.page.locator('[data-link-state="down"]')).toBeVisible();
});
