import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchPath } from '../main/testing/scratch.ts';
import { ROOT } from './lib/paths.js';

/** Runs the script as npm does for someone who stands in maps/, with no display. */
function cli(args, locale) {
  const { DISPLAY: _x, WAYLAND_DISPLAY: _wayland, ...environment } = process.env;
  const own = { INIT_CWD: join(ROOT, 'maps'), LC_ALL: locale, OUBLIETTE_DIST: scratchPath('dist') };
  const options = { cwd: ROOT, env: { ...environment, ...own }, encoding: 'utf8' };
  return spawnSync(process.execPath, [join('scripts', 'cli.js'), ...args], options);
}

test('the command builds itself, and prints nothing but its JSON', () => {
  const { status, stdout } = cli(['check', 'tutorial.scenario.json', '--json'], 'C');
  expect(JSON.parse(stdout)).toMatchObject({ ok: true });
  expect(status).toBe(0);
});

test('the command passes on its exit code, and speaks the language of the terminal', () => {
  const { status, stdout, stderr } = cli(['check'], 'fr_FR.UTF-8');
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain('Il manque FILE.');
});
