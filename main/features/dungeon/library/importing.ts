import { losesFloor } from '../../../../shared/dungeon/authoring/import/causes.ts';
import { convertMap } from '../../../../shared/dungeon/authoring/import/convert.ts';
import type { Corrections } from '../../../../shared/dungeon/authoring/import/corrections.ts';
import type { MapSource } from '../../../../shared/dungeon/authoring/import/plan.ts';
import type { Problem } from '../../../../shared/files/problem.ts';
import type { Preview } from '../../../../shared/routes/library.ts';
import { decodePicture, shrunk } from '../../../pictures/canvas.ts';
import { pictureKindOf } from '../../../pictures/header.ts';
import { hashOf } from '../../../pictures/pictures.ts';
import { refuse } from '../../../rpc/refusal.ts';
import type { DungeonServices } from '../services.ts';
import { worded } from './worded.ts';

const PREVIEW_SIDE = 3072;

interface Reading {
  source: MapSource;
  warnings: Problem[];
}

/** Another tool's map, held in memory while its author corrects it. Nothing is stored before `keepPicture`. */
export class Importing {
  private isUsed = false;
  /** Each scene that was given a picture, for when the author comes back to it. */
  private readonly pictured = new Map<number, Reading>();

  constructor(
    private readonly services: DungeonServices,
    private readonly name: string,
    private readonly hash: string,
    private reading: Reading,
  ) {}

  get waiting(): { name: string; hash: string; isUsed: boolean } {
    const { scenes } = this.reading.source;
    // Corrections are kept by this hash, and each scene has its own.
    const hash = scenes ? hashOf(Buffer.from(`${this.hash} ${scenes.index}`)) : this.hash;
    return { name: this.name, hash, isUsed: this.isUsed };
  }

  chooseScene(index: number): void {
    const { scenes } = this.reading.source;
    if (!scenes || index >= scenes.names.length) refuse('host.badRequest');
    this.reading = this.pictured.get(index) ?? { source: scenes.read(index, null), warnings: [] };
    this.isUsed = false;
  }

  /** False if the file is no picture, or this map takes none. Throws BadFile. */
  async takePicture(bytes: Uint8Array): Promise<boolean> {
    const { scenes } = this.reading.source;
    if (!scenes || !pictureKindOf(bytes)) return false;
    const { sceneOver } = await import('../import/map-picture.ts');
    const warnings: Problem[] = [];
    this.reading = { source: await sceneOver(scenes, bytes, warnings), warnings };
    this.pictured.set(scenes.index, this.reading);
    this.isUsed = false;
    return true;
  }

  preview(corrections: Corrections): Preview {
    const { name, services } = this;
    const { source, warnings } = this.reading;
    const { plan, scenario, leftOut, problems } = convertMap(
      source,
      name,
      corrections,
      services.packs.current,
    );
    const losses = problems.filter(losesFloor);
    const others = [...warnings, ...problems.filter((problem) => !losesFloor(problem))];
    return {
      name,
      format: source.format,
      picture: source.picture && { width: source.picture.width, height: source.picture.height },
      scenes: source.scenes ? { names: source.scenes.names, index: source.scenes.index } : null,
      plan: plan && {
        width: plan.width,
        height: plan.height,
        grid: plan.grid ?? null,
        floor: scenario ? [] : [...plan.floor],
        doubts: [...plan.doubts],
        parts: plan.parts,
        outside: plan.outside,
      },
      scenario,
      leftOut,
      problems: worded([...losses, ...others], services.settings.get().language),
      losses: losses.length,
    };
  }

  async picture(): Promise<Uint8Array | null> {
    const { picture } = this.reading.source;
    return picture && (await shrunk(await decodePicture(picture.bytes), PREVIEW_SIDE)).encode('jpeg');
  }

  keepPicture(): void {
    this.isUsed = true;
    const { picture } = this.reading.source;
    if (picture) this.services.library.pictures.put(picture.bytes);
  }
}
