import { losesFloor } from '../../../../shared/dungeon/authoring/import/causes.ts';
import { convertMap } from '../../../../shared/dungeon/authoring/import/convert.ts';
import type { Corrections } from '../../../../shared/dungeon/authoring/import/corrections.ts';
import type { MapSource } from '../../../../shared/dungeon/authoring/import/plan.ts';
import type { Problem } from '../../../../shared/files/problem.ts';
import type { Preview } from '../../../../shared/routes/library.ts';
import { decodePicture, shrunk } from '../../../pictures/canvas.ts';
import type { Services } from '../../feature.ts';
import { worded } from './worded.ts';

const PREVIEW_SIDE = 3072;

/** Another tool's map, held in memory while its author corrects it. Nothing is stored before `keepPicture`. */
export class Importing {
  private isUsed = false;

  constructor(
    private readonly services: Services,
    private readonly name: string,
    private readonly hash: string,
    private readonly source: MapSource,
    private readonly warnings: Problem[],
  ) {}

  get waiting(): { name: string; hash: string; isUsed: boolean } {
    return { name: this.name, hash: this.hash, isUsed: this.isUsed };
  }

  preview(corrections: Corrections): Preview {
    const { name, source, services } = this;
    const { plan, scenario, leftOut, problems } = convertMap(
      source,
      name,
      corrections,
      services.packs.current,
    );
    const losses = problems.filter(losesFloor);
    const others = [...this.warnings, ...problems.filter((problem) => !losesFloor(problem))];
    return {
      name,
      format: source.format,
      picture: source.picture && { width: source.picture.width, height: source.picture.height },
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
    const { picture } = this.source;
    return picture && (await shrunk(await decodePicture(picture.bytes), PREVIEW_SIDE)).encode('jpeg');
  }

  keepPicture(): void {
    this.isUsed = true;
    if (this.source.picture) this.services.library.pictures.put(this.source.picture.bytes);
  }
}
