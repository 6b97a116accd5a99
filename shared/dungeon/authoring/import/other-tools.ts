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
  ['foundry', ['walls', 'grid', 'width', 'height']],
];

/** A scene with its preview picture is far shorter. */
const LONGEST_PACK_LINE = 4_000_000;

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

/** A pack has one scene to a line, and is not JSON as a whole. */
export function refuseFoundryPack(text: string): void {
  const firstLine = /^(\{.*\})\r?\n\{/.exec(text.slice(0, LONGEST_PACK_LINE))?.[1] ?? '';
  if (['"walls":', '"grid":'].every((key) => firstLine.includes(key))) reject(toolCause('foundry'));
}
