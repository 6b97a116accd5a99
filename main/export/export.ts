import { reject } from '../../shared/bundle/bad-file.ts';
import { type Bundle, picturesOf } from '../../shared/bundle/bundle.ts';
import { bundleCause } from '../../shared/bundle/causes.ts';
import { type ExportFormat, suitsCampaign } from '../../shared/bundle/export-formats.ts';
import { MAX_SHARED_BYTES, MAX_SHARED_MEGABYTES } from '../../shared/bundle/limits.ts';
import type { Pack } from '../../shared/content/schema.ts';
import type { Language } from '../../shared/core/text.ts';
import { type Problem, warningAt } from '../../shared/files/problem.ts';
import { importWarning } from '../../shared/import/causes.ts';
import type { Scenario } from '../../shared/scenario/schema.ts';
import { scenarioText } from '../../shared/scenario/write.ts';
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
  switch (format) {
    case 'bundle':
      return withinLimit(writeBundle(bundle));
    case 'booklet':
      return writeBooklet(bundle, pack, language);
    case 'overlordMap':
      return writePng(await subjectOf(bundle, scenario, 'overlord', pack), language);
    case 'heroesMap':
      return writePng(await subjectOf(bundle, scenario, 'heroes', pack), language);
    case 'uvtt':
      return withinLimit(await writeUvtt(await subjectOf(bundle, scenario, 'ground', pack), bundle));
    case 'json':
      return writeJson(scenario, warnings);
  }
}
