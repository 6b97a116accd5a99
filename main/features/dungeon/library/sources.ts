import { formatPhrase } from '../../../../shared/core/format.ts';
import { localTextSchema, type Phrase } from '../../../../shared/core/text.ts';
import { withBorrowedContent } from '../../../../shared/dungeon/authoring/bundle/borrowed-content.ts';
import {
  type Bundle,
  picturesOfWork,
  type Work,
} from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { withVersionNeeded } from '../../../../shared/dungeon/authoring/scenario/versions.ts';
import { scenarioIdsOf } from '../../../../shared/dungeon/campaign/definition.ts';
import { readCampaign } from '../../../../shared/dungeon/campaign/read-definition.ts';
import { scenarioSchema } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { accept, inEntry } from '../../../../shared/files/bad-file.ts';
import type { Problem } from '../../../../shared/files/problem.ts';
import type { Reading } from '../../../../shared/files/read-file.ts';
import { catalogue } from '../../../../shared/locales/catalogue.ts';
import * as en from '../../../../shared/locales/en/host/library.ts';
import * as fr from '../../../../shared/locales/fr/host/library.ts';
import type { Source } from '../../../../shared/routes/library.ts';
import { missingPictures, scenarioReading } from '../import/read-bundle.ts';
import type { DungeonServices } from '../services.ts';

const phrases = catalogue({ en, fr });

const asFile = (draft: object): Uint8Array => Buffer.from(JSON.stringify(draft));

/** A draft's author never sees its version, which follows from what it holds. */
function stamped(draft: object): object {
  const { data } = scenarioSchema.safeParse(draft);
  return data ? withVersionNeeded(data) : draft;
}

/** A draft has no lines and columns that its author could see. */
function unplaced<Value>({ value, problems }: Reading<Value>, name?: Phrase): Reading<Value> {
  const bare = problems.map(({ position: _, ...problem }) => problem);
  return { value, problems: name === undefined ? bare : bare.map((problem) => inEntry(name, problem)) };
}

/** Its author knows a draft by its title. */
function nameOf(draft: Record<string, unknown>): Phrase {
  const title = localTextSchema.safeParse(draft.title).data ?? { en: String(draft.id) };
  return formatPhrase(phrases.quoted, { title });
}

function workOf(source: Source, { library, packs }: DungeonServices, warnings: Problem[]): Work {
  if ('kind' in source) return library.work(source.kind, source.id);
  const read = (draft: object, name?: Phrase): Work['scenarios'][0] =>
    accept(unplaced(scenarioReading(asFile(stamped(draft)), packs.current), name), warnings);
  if ('scenario' in source) return { campaign: null, scenarios: [read(source.scenario)] };

  const known = new Map(library.shelf.scenarios);
  for (const scenario of source.scenarios.map((draft) => read(draft, nameOf(draft))))
    known.set(scenario.id, scenario);
  const { campaign: value, problems } = readCampaign(asFile(source.campaign), [...known.keys()]);
  const campaign = accept(unplaced({ value, problems }), warnings);
  return { campaign, scenarios: scenarioIdsOf(campaign).map((id) => known.get(id)) as Work['scenarios'] };
}

/** With its pictures, and whatever it borrows from own packs. Throws BadFile if a draft has errors. */
export function bundleOf(source: Source, services: DungeonServices, warnings: Problem[]): Bundle {
  const { campaign, scenarios } = workOf(source, services, warnings);
  // What ships is in every library already, and none would take it back changed.
  const complete = scenarios.map((scenario) =>
    services.library.isShipped('scenario', scenario.id)
      ? scenario
      : withVersionNeeded(withBorrowedContent(scenario, services.packs.current)),
  );
  const work = { campaign, scenarios: complete as Work['scenarios'] };
  const bundle = { ...work, pictures: services.library.pictures.gather(picturesOfWork(work)) };
  warnings.push(...missingPictures(bundle));
  return bundle;
}
