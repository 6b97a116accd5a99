import { z } from 'zod';
import { valueAt } from '../../../files/schema-walk.ts';
import type { SceneJson } from './foundry-file.ts';

// Foundry's Levels and Wall Height modules stack a building's storeys in one scene. Read together, they are a tangle.

const MOST_STOREYS = 50;

const height = z.coerce.number();
/** The bottom, the top and the name of each. */
const storeysSchema = z.array(z.tuple([height, height, z.coerce.string()], z.unknown())).max(MOST_STOREYS);

/** A scene, or one of its storeys as a scene of its own. */
export interface Storey {
  name: string;
  /** What lies outside its walls is likely thin air. */
  isUpstairs: boolean;
  json(): SceneJson;
}

function heightIn(thing: unknown, ...paths: string[]): number | undefined {
  const heights = paths.map((path) =>
    Number.parseFloat(String(valueAt(thing, ['flags', ...path.split('.')]))),
  );
  return heights.find((found) => !Number.isNaN(found));
}

function standsBetween(wall: unknown, bottom: number, top: number): boolean {
  const foot = heightIn(wall, 'wall-height.bottom', 'wallHeight.wallHeightBottom') ?? -Infinity;
  const head = heightIn(wall, 'wall-height.top', 'wallHeight.wallHeightTop') ?? Infinity;
  return foot < top && head > bottom;
}

/** An upper storey's picture is a tile over the whole scene. */
function pictureAt(scene: SceneJson, bottom: number): unknown {
  const tile = [scene.tiles]
    .flat()
    .find(
      (each) => heightIn(each, 'levels.rangeBottom') === bottom && valueAt(each, ['width']) === scene.width,
    );
  return valueAt(tile, ['texture', 'src']) ?? valueAt(tile, ['img']);
}

function sceneBetween(scene: SceneJson, bottom: number, top: number): SceneJson {
  const { walls } = scene;
  const src = pictureAt(scene, bottom);
  return {
    ...scene,
    walls: Array.isArray(walls) ? walls.filter((wall) => standsBetween(wall, bottom, top)) : walls,
    // A tile does not follow the background's offset.
    ...(typeof src === 'string' && { background: { src, offsetX: 0, offsetY: 0 } }),
  };
}

export function storeysOf(scene: SceneJson): Storey[] {
  const name = typeof scene.name === 'string' ? scene.name.trim() : '';
  const storeys = storeysSchema.safeParse(valueAt(scene, ['flags', 'levels', 'sceneLevels'])).data ?? [];
  if (storeys.length < 2) return [{ name, isUpstairs: false, json: () => scene }];
  return storeys
    .toSorted(([a], [b]) => a - b)
    .map(([bottom, top, storey], index) => ({
      name: `${name} (${storey})`.trim(),
      isUpstairs: index > 0,
      json: () => ({ ...sceneBetween(scene, bottom, top), name: `${name} (${storey})` }),
    }));
}
