import type { Language } from '../../../shared/core/text.ts';
import { contentLeftBehind } from '../../../shared/dungeon/authoring/bundle/borrowed-content.ts';
import { type ExportFormat, isPlayable } from '../../../shared/dungeon/authoring/bundle/export-formats.ts';
import { generateScenario } from '../../../shared/dungeon/authoring/generator/generate.ts';
import type { GeneratorOptions } from '../../../shared/dungeon/authoring/generator/options.ts';
import { rereadScenario } from '../../../shared/dungeon/authoring/scenario/read.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Problem } from '../../../shared/files/problem.ts';
import type { RequestOf } from '../../../shared/protocol.ts';
import { handedOver, serveJobs } from '../../jobs/serve-jobs.ts';
import { hashOf } from '../../pictures/pictures.ts';
import { exportBundle } from './export/export.ts';
import { writeSheets } from './export/sheets/write-sheets.ts';
import { openFile } from './import/open-file.ts';
import { fileOf, listingOf } from './library/listing.ts';
import { holdMap, type MapReading, onMap, previewOf, smallPictureOf } from './library/map-reader.ts';
import { type PackedBundle, packed, unpacked } from './library/packed-work.ts';
import { completeWork, type GatheredSource } from './library/sources.ts';

interface Wording {
  pack: Pack;
  language: Language;
}

type Opened =
  | { kind: 'bundle'; bundle: PackedBundle; warnings: Problem[] }
  | { kind: 'map'; hash: string; scenes: { count: number; first: number } | null }
  | { kind: 'pack'; game?: 'relic' };

async function open({ name, bytes, pack }: { name: string; bytes: Uint8Array; pack: Pack }): Promise<Opened> {
  const warnings: Problem[] = [];
  const opened = await openFile(name, bytes, pack, warnings);
  if (opened.kind === 'pack') return opened;
  if (opened.kind === 'bundle') {
    const pictures = new Map(
      [...opened.bundle.pictures].map(([hash, picture]) => [hash, handedOver(picture)]),
    );
    return { kind: 'bundle', bundle: { ...packed(opened.bundle), pictures }, warnings };
  }
  const { source } = opened;
  const hash = hashOf(bytes);
  holdMap(hash, { source, warnings });
  const scenes = source.scenes ? { count: source.scenes.names.length, first: source.scenes.index } : null;
  return { kind: 'map', hash, scenes };
}

/** Each of these throws BadFile if its file or its draft is at fault. */
const jobs = {
  open,
  listing: listingOf,
  renamed: ({ bytes, id }: { bytes: Uint8Array; id: string }) => fileOf({ ...rereadScenario(bytes), id }),
  generate: ({ options, pack }: { options: GeneratorOptions; pack: Pack }) => generateScenario(options, pack),

  readMap: onMap((_reading: MapReading, _details: null) => null),
  previewMap: onMap(previewOf),
  smallMapPicture: onMap(smallPictureOf),
  mapPicture: onMap(
    ({ source: { picture } }: MapReading) =>
      picture && { hash: picture.hash, bytes: handedOver(picture.bytes) },
  ),

  gather({ source, pack }: { source: GatheredSource; pack: Pack }) {
    const warnings: Problem[] = [];
    return { work: packed(completeWork(source, pack, warnings)), warnings };
  },
  async export({ bundle, format, ...wording }: Wording & { bundle: PackedBundle; format: ExportFormat }) {
    const warnings: Problem[] = [];
    const work = unpacked(bundle);
    const bytes = await exportBundle({ ...work, pictures: bundle.pictures }, format, {
      ...wording,
      warnings,
    });
    if (isPlayable(format)) warnings.push(...contentLeftBehind(work.scenarios, wording.pack));
    return { bytes: handedOver(bytes), warnings };
  },
  async sheets({ request, ...wording }: Wording & { request: RequestOf<'print.sheets'> }) {
    const warnings: Problem[] = [];
    const { name, bytes } = await writeSheets(request, { ...wording, warnings });
    return { name, bytes: handedOver(bytes), warnings };
  },
};
export type FileJobs = typeof jobs;

serveJobs(jobs);
