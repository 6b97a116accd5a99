import { basename } from 'node:path';
import { formatText } from '../../shared/core/format.ts';
import type { Language } from '../../shared/core/text.ts';
import { importWarning } from '../../shared/dungeon/authoring/import/causes.ts';
import type { MapSource, Scenes } from '../../shared/dungeon/authoring/import/plan.ts';
import { attempt, BadFile, inEntry } from '../../shared/files/bad-file.ts';
import { excerpt, type Problem, warningAt } from '../../shared/files/problem.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/cli/import.ts';
import * as fr from '../../shared/locales/fr/cli/import.ts';
import { sceneOver } from '../features/dungeon/import/map-picture.ts';
import type { Opened } from '../features/dungeon/import/open-file.ts';
import { inputBytes } from './file-report.ts';
import { type Given, WrongUsage } from './verb.ts';

const { words } = catalogue({ en, fr });

const listOf = ({ names }: Scenes): string =>
  names.map((name, index) => `${index + 1}. ${excerpt(name)}`).join(', ');

function sceneAsked(scenes: Scenes, asked: string, language: Language): MapSource {
  const plain = (name: string): string => name.trim().normalize().toLowerCase();
  const isNumber = /^\d+$/.test(asked) && scenes.names[Number(asked) - 1] !== undefined;
  const index = isNumber ? Number(asked) - 1 : scenes.names.map(plain).indexOf(plain(asked));
  if (index === -1) throw new WrongUsage(formatText(words.scene, language, { names: listOf(scenes) }));
  return scenes.read(index, null);
}

async function overPictureAt(path: string, scenes: Scenes, warnings: Problem[]): Promise<MapSource> {
  // A damaged scene is not to be blamed on the picture.
  scenes.size();
  const { value, problems } = await attempt(async () => sceneOver(scenes, await inputBytes(path), warnings));
  if (!value) throw new BadFile(problems.map((problem) => inEntry(basename(path), problem)));
  return value;
}

/** What was opened, as `--scene` and `--picture` would have it. Throws BadFile. */
export async function withSceneOptions(
  opened: Opened,
  { scene, picture }: Given,
  language: Language,
  warnings: Problem[],
): Promise<Opened> {
  if (opened.kind !== 'map' || !opened.source.scenes) {
    if ((scene ?? picture) !== undefined) throw new WrongUsage(formatText(words.notAScene, language));
    return opened;
  }
  const { scenes } = opened.source;
  if (scene === undefined && scenes.names.length > 1) {
    const name = excerpt(scenes.names[scenes.index] ?? '');
    warnings.push(warningAt([], importWarning('sceneGuessed', { name, names: listOf(scenes) })));
  }
  const source = typeof scene === 'string' ? sceneAsked(scenes, scene, language) : opened.source;
  if (typeof picture !== 'string' || !source.scenes) return { kind: 'map', source };
  return { kind: 'map', source: await overPictureAt(picture, source.scenes, warnings) };
}
