import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { overwrite, PAGE } from '../main/store/testing/harm.ts';
import { expect, test } from './support/app.ts';
import { openStill } from './support/arena.ts';
import { press, revisionOf, startGame } from './support/screens.ts';

/** Playwright cannot work a native dialog, so this notes each one, and presses its first button. */
function pressingFirstButton(): { flags: string[]; asked(): string } {
  const [script, notes] = ['answers.cjs', 'asked.txt'].map((name) => test.info().outputPath(name));
  writeFileSync(notes, '');
  writeFileSync(
    script,
    `const { app, dialog } = require('electron');
     const note = (text) => require('node:fs').appendFileSync(${JSON.stringify(notes)}, text + '\\n');
     process.argv.splice(process.argv.indexOf('-r'), 2);
     dialog.showMessageBox = async (...given) => {
       const { message, detail, buttons } = given.at(-1);
       note([message, detail, ...buttons].join(' | '));
       return { response: 0 };
     };
     app.relaunch = () => note('relaunch');`,
  );
  return { flags: ['-r', script], asked: () => readFileSync(notes, 'utf8') };
}

test('damage found at start or in play is set aside, and the backup brings the game back @journey', async ({
  launch,
}) => {
  const first = await openStill(launch);
  await startGame(first.page);
  await press(first.page, '.action-bar [data-command="activate"]');
  const revision = await revisionOf(first.page);
  await first.quit();
  const { profile } = first;
  const path = join(profile, 'oubliette.sqlite');
  const { flags, asked } = pressingFirstButton();

  overwrite(path, 0, 50);
  const damaged = readFileSync(path);
  const second = await launch({ profile, flags, language: 'fr' });
  expect(asked()).toMatch(/endommagées \| La dernière copie .+ date du \d.+Restaurer la copie \| Quitter/s);
  expect(await revisionOf(second.page)).toBe(revision);
  const aside = readdirSync(profile).find((name) => name.startsWith('damaged-')) ?? '';
  expect(readFileSync(join(profile, aside, 'oubliette.sqlite')).equals(damaged)).toBe(true);
  await second.quit();

  // The second page is the list of saves, which nothing reads until the window asks for its game.
  overwrite(path, PAGE, PAGE);
  await launch({ profile, flags, size: null }).catch(() => 'It may have ended before its window was seen.');
  await expect
    .poll(asked)
    .toMatch(/are damaged \| The newest good backup.+Restore the backup \| Not now\nrelaunch/s);
  expect(await revisionOf((await launch({ profile })).page)).toBe(revision);
});
