import type { Language } from '../../../../shared/core/text.ts';
import { type Bundle, picturesOf } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import {
  type ExportFormat,
  suitsCampaign,
} from '../../../../shared/dungeon/authoring/bundle/export-formats.ts';
import { importWarning } from '../../../../shared/dungeon/authoring/import/causes.ts';
import type { Audience } from '../../../../shared/dungeon/authoring/print/sheet.ts';
import { scenarioText } from '../../../../shared/dungeon/authoring/scenario/write.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { reject } from '../../../../shared/files/bad-file.ts';
import { bundleCause } from '../../../../shared/files/bundle-causes.ts';
import { MAX_SHARED_BYTES, MAX_SHARED_MEGABYTES } from '../../../../shared/files/limits.ts';
import { type Problem, warningAt } from '../../../../shared/files/problem.ts';
import { warnOfLostLetters } from '../../../pictures/fonts.ts';
import { writeBooklet } from './booklet/booklet.ts';
import { writePng } from './png.ts';
import { subjectOf } from './subject.ts';
import { writeUvtt } from './uvtt.ts';
import { writeBundle } from './write-bundle.ts';

function writeJson(scenario: Scenario, warnings: Problem[]): Uint8Array {
  if (picturesOf(scenario).length > 0) warnings.push(warningAt([], importWarning('pictureLeftOut')));
  return Buffer.from(scenarioText({ ...scenario, cover: undefined, background: undefined }));
}

/** A file that nobody could open again is not worth writing. */
function withinLimit(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_SHARED_BYTES)
    reject(bundleCause('exportTooLarge', { megabytes: MAX_SHARED_MEGABYTES }));
  return bytes;
}

/** The bytes of the file. Throws BadFile. */
export async function exportBundle(
  bundle: Bundle,
  format: ExportFormat,
  { pack, language, warnings }: { pack: Pack; language: Language; warnings: Problem[] },
): Promise<Uint8Array> {
  const [scenario] = bundle.scenarios;
  if (bundle.campaign && !suitsCampaign(format)) {
    reject(bundleCause('chooseScenario', { names: bundle.scenarios.map(({ id }) => id).join(', ') }));
  }
  async function printed(print: (lost: Set<string>) => Promise<Uint8Array>): Promise<Uint8Array> {
    const lost = new Set<string>();
    const bytes = await print(lost);
    warnOfLostLetters(lost, warnings);
    return bytes;
  }
  const map = (audience: Audience): Promise<Uint8Array> =>
    printed(async (lost) => writePng(await subjectOf(bundle, scenario, audience, pack), language, lost));
  switch (format) {
    case 'bundle':
      return withinLimit(writeBundle(bundle));
    case 'booklet':
      return printed((lost) => writeBooklet(bundle, pack, language, lost));
    case 'overlordMap':
      return map('overlord');
    case 'heroesMap':
      return map('heroes');
    case 'uvtt':
      return withinLimit(await writeUvtt(await subjectOf(bundle, scenario, 'ground', pack), bundle));
    case 'json':
      return writeJson(scenario, warnings);
  }
}
