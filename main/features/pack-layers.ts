import type { LocalText } from '../../shared/core/text.ts';
import type { PackReading } from '../../shared/files/pack-reading.ts';
import type { PackFiles, StoredPack } from '../store/pack-files.ts';

export interface Layer<File, Content> extends StoredPack {
  /** The content that the packs before it leave. */
  base: Content;
  reading: PackReading<File, Content>;
}

type Reader<File, Content> = (bytes: Uint8Array, base: Content) => PackReading<File, Content>;

/** The content that new games are played with: the core pack, under those that players have added. */
export class PackLayers<File extends { id: string; name: LocalText }, Content> {
  private layersOnceRead: Layer<File, Content>[] | undefined;

  constructor(
    private readonly files: PackFiles,
    private readonly core: Content,
    private readonly read: Reader<File, Content>,
  ) {}

  /** The same object until a pack is added, switched or removed. */
  get current(): Content {
    return this.contentAfter(this.layers.at(-1));
  }

  get layers(): Layer<File, Content>[] {
    this.layersOnceRead ??= this.readLayers();
    return this.layersOnceRead;
  }

  /** Keeps the file unless it has errors. Games already begun hold their own copy of the content. */
  add(bytes: Uint8Array): PackReading<File, Content> {
    const reading = this.readInPlace(bytes);
    if (reading.file) this.keep(reading.file, bytes);
    return reading;
  }

  enable(id: string, enabled: boolean): void {
    this.change(() => this.files.enable(id, enabled));
  }

  remove(id: string): void {
    this.change(() => this.files.remove(id));
  }

  /** Over the packs that would lie under it. */
  protected readInPlace(bytes: Uint8Array): PackReading<File, Content> {
    const onTop = this.read(bytes, this.current);
    const replaced = this.layers.find(({ id }) => id === onTop.id);
    return replaced ? this.read(bytes, replaced.base) : onTop;
  }

  protected keep({ id, name }: File, bytes: Uint8Array): void {
    this.change(() => this.files.put(id, name, bytes));
  }

  /** A pack may need one that is now switched off. It is then passed over. */
  private contentAfter(layer: Layer<File, Content> | undefined): Content {
    return (layer?.enabled && layer.reading.pack) || (layer?.base ?? this.core);
  }

  private change(write: () => void): void {
    write();
    this.layersOnceRead = undefined;
  }

  private readLayers(): Layer<File, Content>[] {
    const layers: Layer<File, Content>[] = [];
    for (const stored of this.files.all()) {
      const base = this.contentAfter(layers.at(-1));
      layers.push({ ...stored, base, reading: this.read(stored.bytes, base) });
    }
    return layers;
  }
}
