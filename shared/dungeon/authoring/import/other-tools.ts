import { reject } from '../../../files/bad-file.ts';
import { causesFrom } from '../../../files/problem.ts';
import { isRecord, valueAt } from '../../../files/schema-walk.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/import-other-tools.ts';
import * as fr from '../../../locales/fr/authoring/import-other-tools.ts';

const phrases = catalogue({ en, fr });

// Files that are recognised but not imported. Each refusal names the tool, and what to bring in their place.

const toolCause = causesFrom(phrases.toolCause);
type Tool = Parameters<typeof toolCause>[0];

const ZIP_ENTRIES: [Tool, string[]][] = [
  ['dungeonScrawl', ['map']],
  ['mapTool', ['content.xml', 'properties.xml']],
  ['valkyrie', ['quest.ini']],
];

const JSON_PATHS: [Tool, string[]][] = [
  ['ldtk', ['__header__.app']],
  ['ldtk', ['jsonVersion', 'defs']],
  ['dungeondraft', ['header.creation_build', 'world']],
  ['dungeonScrawl', ['state.document.nodes']],
];

const LEVEL_DB_ENDING = [0x57, 0xfb, 0x80, 0x8b, 0x24, 0x75, 0x47, 0xdb];

function refuseFirst(signs: [Tool, string[]][], isThere: (sign: string) => boolean): void {
  const found = signs.find(([, all]) => all.every(isThere));
  if (found) reject(toolCause(found[0]));
}

export function refuseOtherToolsZip(paths: readonly string[]): void {
  refuseFirst(ZIP_ENTRIES, (path) => paths.includes(path));
}

export function refuseOtherToolsJson(json: unknown): void {
  if (isRecord(json)) refuseFirst(JSON_PATHS, (path) => valueAt(json, path.split('.')) !== undefined);
}

/** From version 11, a Foundry pack is a LevelDB folder. This knows its tables and its `CURRENT` file. */
export function refuseFoundryDatabase(bytes: Uint8Array): void {
  const isTable = bytes.subarray(-LEVEL_DB_ENDING.length).join() === LEVEL_DB_ENDING.join();
  const isPointer = /^MANIFEST-\d+\s*$/.test(String.fromCharCode(...bytes.subarray(0, 40)));
  if (isTable || isPointer) reject(toolCause('foundryDatabase'));
}
