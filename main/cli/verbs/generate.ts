import { randomInt } from 'node:crypto';
import { formatText } from '../../../shared/core/format.ts';
import type { Bundle } from '../../../shared/dungeon/authoring/bundle/bundle.ts';
import { generateScenario } from '../../../shared/dungeon/authoring/generator/generate.ts';
import {
  DEFAULT_SIZE,
  MAX_SEED,
  MAX_SIZE,
  MIN_SIZE,
} from '../../../shared/dungeon/authoring/generator/options.ts';
import { summarise } from '../../../shared/dungeon/authoring/scenario/summary.ts';
import { corePack } from '../../../shared/dungeon/model/content/core-pack.ts';
import { MAX_LEVEL } from '../../../shared/dungeon/model/prices.ts';
import { attempt } from '../../../shared/files/bad-file.ts';
import { catalogue } from '../../../shared/locales/catalogue.ts';
import * as en from '../../../shared/locales/en/cli/generate.ts';
import * as fr from '../../../shared/locales/fr/cli/generate.ts';
import { exportBundle } from '../../features/dungeon/export/export.ts';
import { Flags } from '../../simulate/flags.ts';
import { reportOn, summaryLine } from '../file-report.ts';
import { outOption, writtenLine } from '../out-option.ts';
import { writeOutputFile } from '../output-file.ts';
import type { Verb } from '../verb.ts';

const phrases = catalogue({ en, fr });

const FORMAT_BY_ENDING = { '.json': 'json', '.oubliette': 'bundle' } as const;

const HEADING = phrases.heading;

export const verb: Verb = {
  operands: [],
  options: { out: 'OUT', seed: 'S', size: 'N', level: 'L', outdoor: null },
  does: phrases.verb.does,
  async run(_operands, language, given) {
    const { out, format } = outOption(given, FORMAT_BY_ENDING, language);
    const flags = new Flags(given, language);
    const options = {
      seed: flags.number('seed', 0, MAX_SEED, randomInt(MAX_SEED)),
      size: flags.number('size', MIN_SIZE, MAX_SIZE, DEFAULT_SIZE),
      level: flags.number('level', 1, MAX_LEVEL, 1),
      outdoor: given.outdoor === true,
    };
    const scenario = generateScenario(options, corePack);
    const { value: summary, problems: found } = await attempt(async (warnings) => {
      const bundle: Bundle = { campaign: null, scenarios: [scenario], pictures: new Map() };
      await writeOutputFile(out, await exportBundle(bundle, format, { pack: corePack, language, warnings }));
      return summarise(scenario);
    });
    const { problems, lines } = reportOn(out, found, language);
    if (summary) {
      const heading = formatText(HEADING, language, {
        title: scenario.title,
        level: options.level,
        seed: options.seed,
      });
      lines.push(heading, writtenLine(out, language), summaryLine(summary, language));
    }
    return { ok: summary !== null, details: { ...options, out: summary && out, summary, problems }, lines };
  },
};
