import { randomUUID } from 'node:crypto';
import type { Corrections } from '../../../../shared/dungeon/authoring/import/corrections.ts';
import type { Preview } from '../../../../shared/routes/library.ts';
import type { Running } from '../../../jobs/job-thread.ts';
import { pictureKindOf } from '../../../pictures/header.ts';
import { hashOf } from '../../../pictures/pictures.ts';
import { refuse } from '../../../rpc/refusal.ts';
import { filesThread } from '../files-thread.ts';
import type { DungeonServices } from '../services.ts';
import type { MapFile, MapOrder } from './map-reader.ts';

interface Choice {
  key: string;
  file: MapFile;
}

/**
 * Another tool's map, held while its author corrects it. Only its bytes are here: `map-reader.ts` reads them on
 * another thread. Nothing is stored before `keepPicture`.
 */
export class Importing {
  private isUsed = false;
  private choice: Choice;
  /** The picture that each scene was given, for when the author comes back to it. */
  private readonly pictures = new Map<number, Uint8Array>();

  /** `scenes` is null unless the file may hold several maps. */
  constructor(
    private readonly services: DungeonServices,
    opened: Pick<MapFile, 'name' | 'bytes' | 'hash'>,
    private readonly scenes: { count: number; first: number } | null,
  ) {
    this.choice = { key: opened.hash, file: { ...opened, scene: null, picture: null } };
  }

  get waiting(): { name: string; hash: string; isUsed: boolean } {
    const { name, hash } = this.choice.file;
    // Corrections are kept by this hash, and each scene has its own.
    const ownHash = this.scene === undefined ? hash : hashOf(Buffer.from(`${hash} ${this.scene}`));
    return { name, hash: ownHash, isUsed: this.isUsed };
  }

  async chooseScene(scene: number, running: Running): Promise<void> {
    if (!this.scenes || scene >= this.scenes.count) refuse('host.badRequest');
    await this.choose(scene, this.pictures.get(scene) ?? null, running);
  }

  /** False if the file is no picture, or this map takes none. Throws BadFile. */
  async takePicture(bytes: Uint8Array, running: Running): Promise<boolean> {
    const { scene } = this;
    if (scene === undefined || !pictureKindOf(bytes)) return false;
    await this.choose(scene, bytes, running);
    this.pictures.set(scene, bytes);
    return true;
  }

  preview(corrections: Corrections, running: Running): Promise<Preview> {
    const details = {
      name: this.choice.file.name,
      corrections,
      language: this.services.settings.get().language,
    };
    return this.onMap((order) => filesThread.run('previewMap', { ...order, details }, running));
  }

  picture(running: Running): Promise<Uint8Array | null> {
    return this.onMap((order) => filesThread.run('smallMapPicture', { ...order, details: null }, running));
  }

  async keepPicture(running: Running): Promise<void> {
    const picture = await this.onMap((order) =>
      filesThread.run('mapPicture', { ...order, details: null }, running),
    );
    this.isUsed = true;
    if (picture) this.services.pictures.putChecked(picture.hash, picture.bytes);
  }

  private get scene(): number | undefined {
    return this.choice.file.scene ?? this.scenes?.first;
  }

  /** The choice stands only once it has been read without fault. */
  private async choose(scene: number, picture: Uint8Array | null, running: Running): Promise<void> {
    const choice = { key: randomUUID(), file: { ...this.choice.file, scene, picture } };
    await filesThread.run(
      'readMap',
      { ...choice, pack: this.services.packs.current, details: null },
      running,
    );
    this.choice = choice;
    this.isUsed = false;
  }

  /** The file may be large, so it is sent only to a thread that has lost it. */
  private async onMap<Result>(run: (order: MapOrder) => Promise<{ result: Result } | null>): Promise<Result> {
    const order = { ...this.choice, pack: this.services.packs.current };
    const reply = (await run({ ...order, file: null })) ?? (await run(order));
    if (!reply) throw new Error('The map was sent, but not read.');
    return reply.result;
  }
}
