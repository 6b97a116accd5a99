import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Browser } from '../../main/lan/testing/browser.ts';
import { ROOT } from '../../scripts/lib/paths.js';
import { activeFigure, lookAt } from '../player/look.ts';
import { test as base, expect } from './app.ts';
import { type Command, printed, Terminal } from './installed.ts';
import { dismissStories, press, startGame } from './screens.ts';

export const test = base.extend<{ terminalFor: (command: Command) => Terminal }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  terminalFor: async ({}, use, testInfo) => {
    // The hour that the long games get would only hide a command that hangs.
    testInfo.setTimeout(5 * 60_000);
    const terminals: Terminal[] = [];
    await use((command) => {
      const terminal = new Terminal(command);
      copyFileSync(join(ROOT, 'maps', 'tutorial.scenario.json'), join(terminal.folder, 'tutorial.json'));
      terminals.push(terminal);
      return terminal;
    });
    for (const terminal of terminals) await terminal.close();
  },
});

export async function jsonOf(terminal: Terminal, line: string, exitCode = 0) {
  const { code, stdout, stderr } = await terminal.run([...line.split(' '), '--json']);
  expect(code, `${line}\n${stdout}\n${stderr}`).toBe(exitCode);
  expect(stderr).not.toMatch(/^\s+at /m);
  return JSON.parse(stdout);
}

/** What every way of installing Oubliette must give. */
export function testInstalled(commandOf: () => Command): void {
  test('the verbs run with no display', async ({ terminalFor }) => {
    const terminal = terminalFor(commandOf());
    const written = (name: string) => readFileSync(join(terminal.folder, name), 'latin1');

    const made = await jsonOf(terminal, 'generate --seed 7 --size 20 --out made.oubliette');
    expect(made.summary.monsters).toBeGreaterThan(0);
    expect(await jsonOf(terminal, 'check made.oubliette')).toMatchObject({ ok: true, summary: made.summary });

    await jsonOf(terminal, 'export tutorial.json --out map.png');
    expect(written('map.png')).toMatch(/^\x89PNG/);
    await jsonOf(terminal, 'export tutorial.json --out booklet.pdf');
    expect(written('booklet.pdf')).toMatch(/^%PDF.*\/FontName \/\w+\+Cinzel/s);
    await jsonOf(terminal, 'export tutorial.json --out map.dd2vtt');
    const { summary } = await jsonOf(terminal, 'import map.dd2vtt --out back.oubliette');
    expect(summary.floorCells).toBeGreaterThan(50);

    const played = await jsonOf(terminal, 'simulate tutorial.json --games 2 --heroes 2 --seed 1 --threads 2');
    expect(played.heroWins + played.overlordWins).toBe(2);
  });

  test('bad input exits with 1, and wrong usage with 2', async ({ terminalFor }) => {
    const terminal = terminalFor(commandOf());
    writeFileSync(join(terminal.folder, 'broken.json'), '{ "title": ');
    expect(await jsonOf(terminal, 'check broken.json', 1)).toMatchObject({ ok: false });
    expect((await jsonOf(terminal, 'chek broken.json', 2)).problems[0].message).toContain('chek');
    expect((await jsonOf(terminal, 'serve --port many', 2)).problems[0].message).toContain('--port');
  });

  test('with no display, the table is served until it is interrupted', async ({ terminalFor }) => {
    const terminal = terminalFor(commandOf());
    // Only Linux can be without a display.
    const verb = process.platform === 'linux' ? [] : ['serve'];
    const server = terminal.start([...verb, '--port=0', '--json', `--user-data-dir=${terminal.profile}`]);
    const { link } = JSON.parse(await printed(server.stdout, /^\{.*^\}/ms));
    const script = /src="(.+?\.js)"/.exec(await (await fetch(link)).text())?.[1] ?? 'no script';
    expect((await fetch(new URL(script, link))).status).toBe(200);
    expect(existsSync(join(terminal.profile, 'oubliette.sqlite'))).toBe(true);

    // Each of these is made on another thread, which must find the libraries that are not bundled.
    const host = await Browser.open(link);
    const { file } = await host.ask('library.export', {
      source: { kind: 'scenario', id: 'tutorial' },
      format: 'booklet',
    });
    expect(Buffer.from(file?.bytes ?? []).toString('latin1')).toMatch(/^%PDF.*\/DCTDecode/s);
    const { saveId } = await host.ask('relic.learn', {});
    const { bytes } = await host.ask('replay.keepsake', { saveId, format: 'png' });
    expect(Buffer.from(bytes).toString('latin1')).toMatch(/^\x89PNG/);
    host.close();

    server.kill('SIGINT');
    const [code] = await once(server, 'exit');
    // Windows has no signals, so there the process is simply ended.
    if (process.platform === 'win32') return;
    expect(code).toBe(0);
    expect(readdirSync(join(terminal.profile, 'backups'))).toEqual([expect.stringMatching(/\.sqlite$/)]);
  });

  test('a new game is played by mouse, saved, backed up and reopened', async ({ terminalFor }, testInfo) => {
    const terminal = terminalFor(commandOf());
    const first = await terminal.openWindow();
    await startGame(first.page);
    await press(first.page, '.action-bar [data-command="activate"]');
    const left = await lookAt(first.page);
    expect(activeFigure(left)?.side).toBe('heroes');
    expect(await first.quit()).toBe(0);
    expect(readdirSync(join(terminal.profile, 'backups'))).toEqual([expect.stringMatching(/\.sqlite$/)]);

    const second = await terminal.openWindow();
    await dismissStories(second.page);
    expect(await lookAt(second.page)).toEqual(left);
    await second.page.screenshot({ path: testInfo.outputPath('reopened.png') });
    expect(await second.quit()).toBe(0);
  });

  test('a bundle named on the command line is opened, as by a double click', async ({ terminalFor }) => {
    const terminal = terminalFor(commandOf());
    await jsonOf(terminal, 'generate --seed 7 --size 20 --out made.oubliette');
    const { page, quit } = await terminal.openWindow('made.oubliette');
    await expect(page.locator('.modal.installed')).toBeVisible();
    await quit();
  });
}
