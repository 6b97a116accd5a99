import {
  contentLeftBehind,
  withBorrowedContent,
} from '../../../shared/dungeon/authoring/bundle/borrowed-content.ts';
import { type Bundle, picturesOfWork, type Work } from '../../../shared/dungeon/authoring/bundle/bundle.ts';
import { isPlayable } from '../../../shared/dungeon/authoring/bundle/export-formats.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { accept, attempt, reject } from '../../../shared/files/bad-file.ts';
import { bundleCause } from '../../../shared/files/bundle-causes.ts';
import { catalogue } from '../../../shared/locales/catalogue.ts';
import * as en from '../../../shared/locales/en/cli/export.ts';
import * as fr from '../../../shared/locales/fr/cli/export.ts';
import { exportBundle } from '../../features/dungeon/export/export.ts';
import { readScenarioOrBundle } from '../../features/dungeon/import/read-bundle.ts';
import { Flags } from '../../simulate/flags.ts';
import { inputBytes, packFor, reportOn } from '../file-report.ts';
import { outOption, writtenLine } from '../out-option.ts';
import { writeOutputFile } from '../output-file.ts';
import type { Given, Verb } from '../verb.ts';

const phrases = catalogue({ en, fr });

const FORMAT_BY_ENDING = {
  '.oubliette': 'bundle',
  '.png': 'overlordMap',
  '.pdf': 'booklet',
  '.dd2vtt': 'uvtt',
  '.uvtt': 'uvtt',
  '.df2vtt': 'uvtt',
  '.json': 'json',
  '.html': 'page',
} as const;

const SAVED_GAME = /\.oubliette-game$/i;
const KEEPSAKE_BY_ENDING = { '.html': 'html', '.png': 'png' } as const;

/** The whole bundle, or the one scenario that `--scenario` names. */
function chosenFrom(bundle: Bundle, { scenario: id }: Given, pack: Pack): Bundle {
  const chosen = bundle.scenarios.filter((scenario) => id === undefined || scenario.id === id);
  const [first, ...rest] = chosen.map((scenario) => withBorrowedContent(scenario, pack));
  if (!first)
    reject(bundleCause('chooseScenario', { names: bundle.scenarios.map((each) => each.id).join(', ') }));
  const work: Work = { campaign: id === undefined ? bundle.campaign : null, scenarios: [first, ...rest] };
  const needed = picturesOfWork(work);
  return { ...work, pictures: new Map([...bundle.pictures].filter(([hash]) => needed.includes(hash))) };
}

export const verb: Verb = {
  operands: ['FILE'],
  options: { out: 'OUT', map: 'overlord|heroes', scenario: 'ID', pack: 'FILE' },
  does: phrases.verb.does,
  async run([file = ''], language, given) {
    const { out, format } = outOption(given, FORMAT_BY_ENDING, language);
    const audience = new Flags(given, language).oneOf('map', ['overlord', 'heroes'], given.map ?? 'overlord');
    const chosenFormat = format === 'overlordMap' && audience === 'heroes' ? 'heroesMap' : format;
    const isKeepsake = chosenFormat === 'page' || SAVED_GAME.test(file);
    const { value: written, problems: found } = await attempt(async (warnings) => {
      if (isKeepsake) {
        const { keepsakeOfFile } = await import('../export-game.ts');
        const form = outOption(given, KEEPSAKE_BY_ENDING, language).format;
        await writeOutputFile(out, await keepsakeOfFile(await inputBytes(file), form, language, warnings));
        return out;
      }
      const pack = await packFor(given);
      const bundle = chosenFrom(
        accept(await readScenarioOrBundle(await inputBytes(file), pack), warnings),
        given,
        pack,
      );
      await writeOutputFile(out, await exportBundle(bundle, chosenFormat, { pack, language, warnings }));
      if (isPlayable(chosenFormat)) warnings.push(...contentLeftBehind(bundle.scenarios, pack));
      return out;
    });
    const { problems, lines } = reportOn(file, found, language);
    if (written) lines.push(writtenLine(out, language));
    return { ok: written !== null, details: { out: written, problems }, lines };
  },
};
