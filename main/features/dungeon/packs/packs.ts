import { readPack } from '../../../../shared/dungeon/authoring/packs/read.ts';
import type { PackFile } from '../../../../shared/dungeon/authoring/packs/schema.ts';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { PackFiles } from '../../../store/pack-files.ts';
import type { Store } from '../../../store/store.ts';
import { type Layer as LayerOf, PackLayers } from '../../pack-layers.ts';

export type Layer = LayerOf<PackFile, Pack>;

/** The dungeon game's content. */
export class Packs extends PackLayers<PackFile, Pack> {
  constructor(store: Store) {
    super(new PackFiles(store.database), corePack, readPack);
  }
}
