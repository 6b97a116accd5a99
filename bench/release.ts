import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { DungeonRecord } from '../main/simulate/dungeon.ts';
import { DIST, ROOT } from '../scripts/lib/paths.js';
import type { Command } from '../shared/dungeon/model/commands.ts';
import type { DungeonView } from '../shared/dungeon/view/schema.ts';
import { check } from './row.ts';

/** What scripts/build-release.js takes from version 0.1.0. Its packs and scenarios are its own. */
export interface Release {
  corePack: unknown;
  readScenario(data: unknown): unknown;
  playDungeon(trial: object, seed: number): Pick<DungeonRecord, 'winner' | 'rounds'>;
  botCommand(view: DungeonView, seed: number): Command;
}

export function loadRelease(): Promise<Release> {
  const { status } = spawnSync(process.execPath, [join(ROOT, 'scripts', 'build-release.js')], {
    stdio: ['ignore', 2, 2],
  });
  check(status === 0, 'Version 0.1.0 could not be built. It needs a clone with the whole history.');
  return import(/* @vite-ignore */ pathToFileURL(join(DIST, 'release', 'index.js')).href);
}
