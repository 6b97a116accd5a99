import {
  BUNDLE_FORMAT_VERSION,
  type Bundle,
  campaignPath,
  MANIFEST_PATH,
  manifestSchema,
  picturesOfWork,
  scenarioPath,
  type Work,
} from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { refuseOtherToolsZip } from '../../../../shared/dungeon/authoring/import/other-tools.ts';
import { readScenario } from '../../../../shared/dungeon/authoring/scenario/read.ts';
import { scenarioIdsOf } from '../../../../shared/dungeon/campaign/definition.ts';
import { readCampaign } from '../../../../shared/dungeon/campaign/read-definition.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { accept, attempt, BadFile, inEntry, reject } from '../../../../shared/files/bad-file.ts';
import { bundleCause } from '../../../../shared/files/bundle-causes.ts';
import { fileCause } from '../../../../shared/files/causes.ts';
import {
  MAX_SHARED_BYTES,
  MAX_SHARED_MEGABYTES,
  MAX_TEXT_MEGABYTES,
  MEGABYTE,
} from '../../../../shared/files/limits.ts';
import { errorAt, type Problem } from '../../../../shared/files/problem.ts';
import { type Reading, readJsonFile } from '../../../../shared/files/read-file.ts';
import { catalogue } from '../../../../shared/locales/catalogue.ts';
import * as en from '../../../../shared/locales/en/authoring/import-read-bundle.ts';
import * as fr from '../../../../shared/locales/fr/authoring/import-read-bundle.ts';
import { isZip, openZip, type ZipEntry } from '../../../files/zip.ts';
import { withProgress } from '../../../jobs/progress.ts';
import { readPictureHeader } from '../../../pictures/header.ts';
import { hashOf } from '../../../pictures/pictures.ts';
import { missingPicture } from './missing-picture.ts';

const phrases = catalogue({ en, fr });

const MANIFEST_FORMAT = {
  name: phrases.manifestFormat.name,
  version: BUNDLE_FORMAT_VERSION,
  schema: manifestSchema,
  check: () => [],
};

export function checkFileSize(bytes: Uint8Array): void {
  if (bytes.length > MAX_SHARED_BYTES) reject(fileCause('tooLarge', { megabytes: MAX_SHARED_MEGABYTES }));
}

export function scenarioReading(bytes: Uint8Array, pack: Pack): Reading<Scenario> {
  const { scenario, problems } = readScenario(bytes, pack);
  return { value: scenario, problems };
}

/** A bundle that was unzipped and zipped again has gained a folder round it, and maybe its system's litter. */
function entriesBesideManifest(bytes: Uint8Array): Map<string, ZipEntry> {
  const entries = [...openZip(bytes)];
  const manifests = entries.map(([path]) => path).filter((path) => `/${path}`.endsWith(`/${MANIFEST_PATH}`));
  const [outermost] = manifests.sort((a, b) => a.length - b.length);
  if (outermost === undefined && entries.some(([path]) => path === 'export.json'))
    reject(bundleCause('isSave'));
  if (outermost === undefined) refuseOtherToolsZip(entries.map(([path]) => path));
  if (outermost === undefined) reject(bundleCause('notBundle', { name: MANIFEST_PATH }));
  const folder = outermost.slice(0, -MANIFEST_PATH.length);
  const inside = entries.filter(([path]) => path.startsWith(folder));
  return new Map(inside.map(([path, entry]) => [path.slice(folder.length), entry]));
}

class BundleReader {
  private readonly entries: Map<string, ZipEntry>;
  private textSize = 0;

  constructor(
    bytes: Uint8Array,
    private readonly pack: Pack,
    private readonly warnings: Problem[],
  ) {
    this.entries = entriesBesideManifest(bytes);
  }

  work(): Work {
    const { kind, id } = this.read(MANIFEST_PATH, (bytes) => readJsonFile(bytes, MANIFEST_FORMAT));
    if (kind === 'scenario') return { campaign: null, scenarios: [this.scenario(id)] };
    const held = [...this.entries.keys()].flatMap(
      (path) => /^scenarios\/(.+)\.scenario\.json$/.exec(path)?.[1] ?? [],
    );
    const campaign = this.read(campaignPath(id), (bytes) => {
      const { campaign: value, problems } = readCampaign(bytes, held);
      return { value, problems };
    });
    const scenarios = Array.from(withProgress(scenarioIdsOf(campaign)), (each) => this.scenario(each));
    return { campaign, scenarios: scenarios as Work['scenarios'] };
  }

  pictures(work: Work): Map<string, Uint8Array> {
    const pictures = new Map<string, Uint8Array>();
    for (const hash of picturesOfWork(work)) {
      const found = [...this.entries].find(([path]) => path.startsWith(`pictures/${hash}.`));
      if (!found) continue;
      const bytes = found[1].unpack();
      if (hashOf(bytes) !== hash) reject(bundleCause('alteredPicture', { name: `${hash.slice(0, 12)}…` }));
      readPictureHeader(bytes);
      pictures.set(hash, bytes);
    }
    return pictures;
  }

  private scenario(id: string): Scenario {
    const path = scenarioPath(id);
    const scenario = this.read(path, (bytes) => scenarioReading(bytes, this.pack));
    if (scenario.id === id) return scenario;
    throw new BadFile([inEntry(path, errorAt([], bundleCause('wrongId', { found: scenario.id, name: id })))]);
  }

  private read<Value>(path: string, reader: (bytes: Uint8Array) => Reading<Value>): Value {
    const entry = this.entries.get(path) ?? reject(bundleCause('missingEntry', { name: path }));
    this.textSize += entry.size;
    if (this.textSize > MAX_TEXT_MEGABYTES * MEGABYTE) {
      reject(bundleCause('tooMuchText', { megabytes: MAX_TEXT_MEGABYTES }));
    }
    const { value, problems } = reader(entry.unpack());
    return accept({ value, problems: problems.map((problem) => inEntry(path, problem)) }, this.warnings);
  }
}

/** A bundle, or a lone scenario as a bundle with no pictures. Throws BadFile. */
export function bundleIn(bytes: Uint8Array, pack: Pack, warnings: Problem[]): Bundle {
  if (!isZip(bytes)) {
    return {
      campaign: null,
      scenarios: [accept(scenarioReading(bytes, pack), warnings)],
      pictures: new Map(),
    };
  }
  checkFileSize(bytes);
  const reader = new BundleReader(bytes, pack, warnings);
  const work = reader.work();
  return { ...work, pictures: reader.pictures(work) };
}

export function missingPictures(bundle: Bundle): Problem[] {
  return picturesOfWork(bundle)
    .filter((hash) => !bundle.pictures.has(hash))
    .map(missingPicture);
}

/** Reads and checks a `.oubliette` or a `.scenario.json`, whatever its name. */
export function readScenarioOrBundle(bytes: Uint8Array, pack: Pack): Promise<Reading<Bundle>> {
  return attempt((warnings) => {
    const bundle = bundleIn(bytes, pack, warnings);
    warnings.push(...missingPictures(bundle));
    return bundle;
  });
}
