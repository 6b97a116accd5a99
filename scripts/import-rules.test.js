import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { inPackage, ROOT } from './lib/paths.js';

function scratchProject() {
  const project = mkdtempSync(join(tmpdir(), 'oubliette-lint-'));
  onTestFinished(() => rmSync(project, { recursive: true, force: true }));
  copyFileSync(join(ROOT, 'biome.json'), join(project, 'biome.json'));
  return project;
}

function lint(project, folder) {
  const args = [inPackage('@biomejs/biome', 'bin', 'biome'), 'lint', '--vcs-enabled=false', folder];
  return spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
}

/** Whether the project's linter lets a file in that folder import that module. */
function isAllowed(folder, module) {
  const project = scratchProject();
  const file = join(project, folder, 'example.ts');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `export { thing } from '${module}';\n`);

  const { status, stderr } = lint(project, folder);
  if (status !== 0) expect(stderr).toMatch(/noRestrictedImports|noNodejsModules/);
  return status === 0;
}

test.each([
  ['shared/dungeon/model/scenario', 'node:fs'],
  ['shared/dungeon', 'node:crypto'],
  ['shared/dungeon/model/scenario', 'electron'],
  ['shared/dungeon/model/content', 'react'],
  ['shared/dungeon/view', '../../../main/session/log.ts'],
  ['shared/grid', '../../renderer/board/geometry.ts'],
  ['shared/core', '../dungeon/state.ts'],
  ['shared/dungeon', '../relic/game.ts'],
  ['shared/relic', '../dungeon/dice.ts'],
  ['shared/dungeon/model', '../rules/step.ts'],
  ['shared/dungeon/rules/attack', '../../view/view.ts'],
  ['shared/dungeon/view', '../bots/index.ts'],
  ['renderer/app', 'node:fs'],
  ['renderer/app', 'electron'],
  ['renderer/app', '../../main/store/store.ts'],
  ['renderer/board', '../../shared/dungeon/game.ts'],
  ['renderer/board', '../../shared/dungeon/state.ts'],
  ['main/cli', 'electron'],
  ['main/session', 'better-sqlite3'],
  ['main/session', '../shell/window.ts'],
  ['main/session', '../../shared/dungeon/game.ts'],
  ['main/clients', '../features/dungeon/library/library.ts'],
  ['main/features/archive', '../relic/index.ts'],
  ['shared/files', '../dungeon/model/setup.ts'],
  ['main/store', '../session/table.ts'],
  ['main/shell', '../../renderer/main.tsx'],
])('%s may not import %s', (folder, module) => {
  expect(isAllowed(folder, module)).toBe(false);
});

test.each([
  ['shared/dungeon', '../grid/cell.ts'],
  ['renderer/board', '../../shared/dungeon/view/schema.ts'],
  ['renderer/home', '../../shared/core/game.ts'],
  ['main/session', '../store/store.ts'],
  ['main/store', 'better-sqlite3'],
  ['main/shell', 'electron'],
])('%s may import %s', (folder, module) => {
  expect(isAllowed(folder, module)).toBe(true);
});

test('two files may not import each other', () => {
  const project = scratchProject();
  writeFileSync(join(project, 'a.ts'), "import './b.ts';\n");
  writeFileSync(join(project, 'b.ts'), "import './a.ts';\n");
  expect(lint(project, '.').stderr).toMatch(/noImportCycles/);
});
