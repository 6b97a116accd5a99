import { readPack } from '../../../../shared/dungeon/authoring/packs/read.ts';
import type { PackFile } from '../../../../shared/dungeon/authoring/packs/schema.ts';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import type { Pictures } from '../../../pictures/pictures.ts';
import { PackFiles } from '../../../store/pack-files.ts';
import type { Store } from '../../../store/store.ts';
import { type Layer as LayerOf, PackLayers } from '../../pack-layers.ts';
import { checkPictures, picturesInFile } from './pack-pictures.ts';

export type Layer = LayerOf<PackFile, Pack>;

/** The dungeon game's content. */
export class Packs extends PackLayers<PackFile, Pack> {
  constructor(
    store: Store,
    private readonly pictures: Pictures,
  ) {
    super(new PackFiles(store.database), corePack, readPack);
  }

  /** Its pictures join the profile's, where games find them. */
  override add(bytes: Uint8Array): ReturnType<typeof readPack> {
    const reading = this.readInPlace(bytes);
    if (!reading.file) return reading;
    const faults = checkPictures(reading.file);
    if (faults.length > 0) return { ...reading, file: null, pack: null, problems: faults };
    for (const picture of picturesInFile(reading.file).values()) this.pictures.put(picture);
    this.keep(reading.file, bytes);
    return reading;
  }
}
