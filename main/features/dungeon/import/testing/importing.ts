import { type Conversion, convertMap } from '../../../../../shared/dungeon/authoring/import/convert.ts';
import {
  type Corrections,
  NO_CORRECTIONS,
} from '../../../../../shared/dungeon/authoring/import/corrections.ts';
import { corePack } from '../../../../../shared/dungeon/model/content/core-pack.ts';
import type { Scenario } from '../../../../../shared/dungeon/model/scenario/schema.ts';
import { attempt, BadFile } from '../../../../../shared/files/bad-file.ts';
import { openFile } from '../open-file.ts';

export type FileContent = string | Uint8Array | object;

export function bytesOf(file: FileContent): Uint8Array {
  if (file instanceof Uint8Array) return file;
  return Buffer.from(typeof file === 'string' ? file : JSON.stringify(file, null, 1));
}

/** Imports under a name that says nothing of the format. `codes` are those of its errors, or else its warnings. */
export async function importing(
  file: FileContent,
  corrections: Partial<Corrections> = {},
  name = 'crypt.bin',
): Promise<Conversion & { codes: string[] }> {
  const { value, problems } = await attempt(async (warnings): Promise<Conversion> => {
    const opened = await openFile(name, bytesOf(file), corePack, warnings);
    if (opened.kind === 'pack') throw new BadFile([]);
    if (opened.kind === 'bundle')
      return { plan: null, scenario: opened.bundle.scenarios[0], leftOut: [], problems: [] };
    return convertMap(opened.source, name, { ...NO_CORRECTIONS, ...corrections }, corePack);
  });
  const all = [...problems, ...(value?.problems ?? [])];
  return {
    plan: null,
    scenario: null,
    leftOut: [],
    ...value,
    problems: all,
    codes: all.map(({ cause }) => cause.code),
  };
}

export async function imported(file: FileContent, corrections: Partial<Corrections> = {}): Promise<Scenario> {
  const { scenario, problems } = await importing(file, corrections);
  if (!scenario) throw new Error(problems.map(({ cause }) => cause.text.en).join('\n'));
  return scenario;
}

/** Rows of # for rock and . for floor, without the rock all round. */
export function floorShape(rows: readonly string[], rock = '.'): string[] {
  const marked = rows.map((row) => [...row].map((mark) => (mark === rock ? '#' : '.')).join(''));
  const used = marked.filter((row) => row.includes('.'));
  const left = Math.min(...used.map((row) => row.indexOf('.')));
  const right = Math.max(...used.map((row) => row.lastIndexOf('.')));
  return used.map((row) => row.slice(left, right + 1));
}
