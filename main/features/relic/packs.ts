import type { PackReading } from '../../../shared/files/pack-reading.ts';
import type { Problem } from '../../../shared/files/problem.ts';
import type { Pack } from '../../../shared/relic/content/schema.ts';
import { readRelicPack } from '../../../shared/relic/packs/read.ts';
import {
  packFileBytes,
  type RelicPackFile,
  relicPackFileSchema,
} from '../../../shared/relic/packs/schema.ts';
import { problemsIn, soundPartOf } from '../../../shared/relic/packs/sound-part.ts';
import { PackFiles } from '../../store/pack-files.ts';
import type { Preferences } from '../../store/preferences.ts';
import type { Store } from '../../store/store.ts';
import { PackLayers } from '../pack-layers.ts';

const draftName = (id: string): string => `relicDraft:${id}`;

/** Relic's packs. One that the workshop has left with errors also has a draft, which holds its unfinished entries. */
export class RelicPacks extends PackLayers<RelicPackFile, Pack> {
  private readonly drafts: Preferences;

  constructor(store: Store, core: Pack) {
    super(new PackFiles(store.database, 'relic:'), core, readRelicPack);
    this.drafts = store.preferences;
  }

  override add(bytes: Uint8Array): PackReading<RelicPackFile, Pack> {
    const reading = super.add(bytes);
    if (reading.file) this.drafts.set(draftName(reading.file.id), null);
    return reading;
  }

  override remove(id: string): void {
    super.remove(id);
    this.drafts.set(draftName(id), null);
  }

  open(id: string): { draft: RelicPackFile | null; base: Pack; problems: Problem[] } {
    const stored = this.layers.find((layer) => layer.id === id);
    const draft = this.drafts.get(draftName(id), relicPackFileSchema) ?? stored?.reading.file ?? null;
    const base = this.baseOf(id);
    return { draft, base, problems: draft ? problemsIn(draft, base) : [] };
  }

  save(draft: RelicPackFile): Problem[] {
    const base = this.baseOf(draft.id);
    const sound = soundPartOf(draft, base);
    this.drafts.set(draftName(draft.id), sound === draft ? null : draft);
    if (sound) this.keep(sound, packFileBytes(sound));
    return problemsIn(draft, base);
  }

  private baseOf(id: string): Pack {
    return this.layers.find((layer) => layer.id === id)?.base ?? this.current;
  }
}
