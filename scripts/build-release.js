// Builds the bots and rules of version 0.1.0 out of git's history, as a yardstick for the benchmark and the bot games.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { buildProgram } from './lib/bundles.js';
import { DIST, ROOT } from './lib/paths.js';
import { runScript, runStep } from './lib/processes.js';

const COMMIT = '2c8534d';
const ENTRY = `
import { scenarioSchema } from './shared/scenario/schema.ts';
export { playDungeon } from './main/simulate/dungeon.ts';
export { corePack } from './shared/content/core-pack.ts';
export { botCommand } from './shared/dungeon/bots/index.ts';
export const readScenario = (data) => scenarioSchema.parse(data);
`;

await runScript(async () => {
  const source = join(DIST, 'release-source');
  const archive = join(source, 'source.tar');
  mkdirSync(source, { recursive: true });
  try {
    runStep('git', ['archive', '--output', archive, COMMIT, 'shared', 'main/simulate']);
    runStep('tar', ['-xf', archive], { cwd: source });
    writeFileSync(join(source, 'entry.js'), ENTRY);
    await buildProgram('release', relative(ROOT, join(source, 'entry.js')));
  } finally {
    rmSync(source, { recursive: true, force: true });
  }
});
