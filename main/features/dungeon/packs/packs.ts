import { type PackReading, readPack } from '../../../../shared/dungeon/authoring/packs/read.ts';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { PackFiles, type StoredPack } from '../../../store/pack-files.ts';
import type { Store } from '../../../store/store.ts';

export interface Layer extends StoredPack {
  /** The content that the packs before it leave. */
  base: Pack;
  reading: PackReading;
}

/** A pack may need one that is now switched off. It is then passed over. */
const contentAfter = (layer: Layer | undefined): Pack =>
  (layer?.enabled && layer.reading.pack) || (layer?.base ?? corePack);

/** The content that new games are played with: the core pack, under those that players have added. */
export class Packs {
  private readonly files: PackFiles;
  private layersOnceRead: Layer[] | undefined;

  constructor(store: Store) {
    this.files = new PackFiles(store.database);
  }

  /** The same object until a pack is added, switched or removed. */
  get current(): Pack {
    return contentAfter(this.layers.at(-1));
  }

  get layers(): Layer[] {
    this.layersOnceRead ??= this.readLayers();
    return this.layersOnceRead;
  }

  /** Keeps the file unless it has errors. Games already begun hold their own copy of the content. */
  add(bytes: Uint8Array): PackReading {
    const onTop = readPack(bytes, this.current);
    const replaced = this.layers.find(({ id }) => id === onTop.id);
    const reading = replaced ? readPack(bytes, replaced.base) : onTop;
    const { file } = reading;
    if (file) this.change(() => this.files.put(file.id, file.name, bytes));
    return reading;
  }

  enable(id: string, enabled: boolean): void {
    this.change(() => this.files.enable(id, enabled));
  }

  remove(id: string): void {
    this.change(() => this.files.remove(id));
  }

  private change(write: () => void): void {
    write();
    this.layersOnceRead = undefined;
  }

  private readLayers(): Layer[] {
    const layers: Layer[] = [];
    for (const stored of this.files.all()) {
      const base = contentAfter(layers.at(-1));
      layers.push({ ...stored, base, reading: readPack(stored.bytes, base) });
    }
    return layers;
  }
}
