import { basename } from 'node:path';
import { formatText } from '../../../shared/core/format.ts';
import type { Language } from '../../../shared/core/text.ts';
import type { Bundle } from '../../../shared/dungeon/authoring/bundle/bundle.ts';
import { MAX_SEED } from '../../../shared/dungeon/authoring/generator/options.ts';
import { convertMap } from '../../../shared/dungeon/authoring/import/convert.ts';
import {
  type Corrections,
  gridSchema,
  NO_CORRECTIONS,
  ROLES,
} from '../../../shared/dungeon/authoring/import/corrections.ts';
import type { MapSource } from '../../../shared/dungeon/authoring/import/plan.ts';
import { summarise } from '../../../shared/dungeon/authoring/scenario/summary.ts';
import { corePack } from '../../../shared/dungeon/model/content/core-pack.ts';
import { accept, attempt, reject } from '../../../shared/files/bad-file.ts';
import { bundleCause } from '../../../shared/files/bundle-causes.ts';
import type { Problem } from '../../../shared/files/problem.ts';
import { catalogue } from '../../../shared/locales/catalogue.ts';
import * as en from '../../../shared/locales/en/cli/import.ts';
import * as fr from '../../../shared/locales/fr/cli/import.ts';
import { exportBundle } from '../../features/dungeon/export/export.ts';
import { openFile } from '../../features/dungeon/import/open-file.ts';
import { Flags } from '../../simulate/flags.ts';
import { inputBytes, reportOn, summaryLine } from '../file-report.ts';
import { outOption, writtenLine } from '../out-option.ts';
import { writeOutputFile } from '../output-file.ts';
import { withSceneOptions } from '../scene-options.ts';
import { type Given, type Verb, WrongUsage } from '../verb.ts';

const phrases = catalogue({ en, fr });

const FORMAT_BY_ENDING = { '.json': 'json', '.oubliette': 'bundle' } as const;

const WORDS = phrases.words;

function gridFrom({ grid }: Given, language: Language): Corrections['grid'] {
  if (typeof grid !== 'string') return null;
  const [cellPixels, x = 0, y = 0] = grid.split(',').map(Number);
  const { data } = gridSchema.safeParse({ cellPixels, origin: [x, y] });
  if (!data) throw new WrongUsage(formatText(WORDS.grid, language));
  return data;
}

function rolesFrom({ layers }: Given, source: MapSource, language: Language): Corrections['roles'] {
  if (typeof layers !== 'string') return {};
  const keyByName = new Map(
    source.plan(NO_CORRECTIONS).parts.map(({ key, name, tile }) => [tile ? `#${tile}` : name, key]),
  );
  const pairs = layers.split(',').map((pair) => {
    const [name = '', word] = pair.split('=').map((side) => side.trim());
    const [key, role] = [keyByName.get(name), ROLES.find((each) => each === word)];
    if (key && role) return [key, role];
    const names = [...keyByName.keys()].join(', ') || '—';
    throw new WrongUsage(formatText(WORDS.layers, language, { names, roles: ROLES.join(', ') }));
  });
  return Object.fromEntries(pairs);
}

function correctionsFrom(given: Given, language: Language): Corrections {
  const flags = new Flags(given, language);
  const stock = { seed: flags.number('seed', 0, MAX_SEED, 1), level: flags.number('level', 1, 6, 1) };
  return {
    ...NO_CORRECTIONS,
    title: typeof given.title === 'string' ? given.title : null,
    grid: gridFrom(given, language),
    outside:
      given.outside === undefined ? null : flags.oneOf('outside', ['keep', 'drop'], given.outside) === 'keep',
    windows: given.windows === true,
    stairs:
      given.apart === undefined ? null : flags.oneOf('apart', ['stairs', 'drop'], given.apart) === 'stairs',
    double: given.double === true,
    stock: (given.stock ?? given.seed ?? given.level) ? stock : null,
  };
}

function bundleFrom(source: MapSource, name: string, corrections: Corrections, warnings: Problem[]): Bundle {
  const { scenario, problems } = convertMap(source, name, corrections, corePack);
  const pictures = new Map(source.picture ? [[source.picture.hash, source.picture.bytes]] : []);
  return { campaign: null, scenarios: [accept({ value: scenario, problems }, warnings)], pictures };
}

export const verb: Verb = {
  operands: ['FILE'],
  options: {
    out: 'OUT',
    title: 'TEXT',
    stock: null,
    seed: 'S',
    level: 'L',
    double: null,
    apart: 'stairs|drop',
    windows: null,
    outside: 'keep|drop',
    layers: 'NAME=ROLE,…',
    grid: 'PIXELS[,X,Y]',
    scene: 'N|NAME',
    picture: 'FILE',
  },
  does: phrases.verb.does,
  async run([file = ''], language, given) {
    const { out, format } = outOption(given, FORMAT_BY_ENDING, language);
    const corrections = correctionsFrom(given, language);
    const name = basename(file);
    const { value: made, problems: found } = await attempt(async (warnings) => {
      const read = await openFile(name, await inputBytes(file), corePack, warnings);
      const opened = await withSceneOptions(read, given, language, warnings);
      if (opened.kind === 'pack') reject(bundleCause('isPack'));
      const bundle =
        opened.kind === 'bundle'
          ? opened.bundle
          : bundleFrom(
              opened.source,
              name,
              { ...corrections, roles: rolesFrom(given, opened.source, language) },
              warnings,
            );
      await writeOutputFile(out, await exportBundle(bundle, format, { pack: corePack, language, warnings }));
      return {
        out,
        format: opened.kind === 'map' ? opened.source.format : 'oubliette',
        summary: summarise(bundle.scenarios[0]),
      };
    });
    const { problems, lines } = reportOn(file, found, language);
    const warnings = problems.filter(({ severity }) => severity === 'warning').map(({ message }) => message);
    if (made) lines.push(writtenLine(out, language), summaryLine(made.summary, language));
    return { ok: made !== null, details: { out: null, summary: null, ...made, warnings, problems }, lines };
  },
};
