import type { Role } from '../../../../../shared/dungeon/authoring/import/corrections.ts';
import { best } from '../../../../../shared/dungeon/authoring/import/flood.ts';
import { cellsInside, edgesAlong, type Spot } from '../../../../../shared/dungeon/authoring/import/lines.ts';
import { Plan } from '../../../../../shared/dungeon/authoring/import/plan.ts';
import { cellAt, ORTHOGONALS, shift } from '../../../../../shared/grid/cell.ts';
import { edgeBetween } from '../../../../../shared/grid/edge.ts';
import { roleNamed, wordsOf } from './names.ts';
import type { TiledObject } from './object-schema.ts';
import { outlineOf } from './outline.ts';
import type { TiledMap } from './schema.ts';
import type { Tileset } from './tileset-schema.ts';

/** What a tileset says of one of its tiles. */
export interface TileFacts {
  /** By its class or properties. */
  named?: Role | undefined;
  /** By the terrain that covers half of it or more. */
  terrain?: Role | undefined;
  /** Its collision shapes fill it. */
  isSolid?: boolean;
  /** The directions in which its collision shapes bar the way out of it. */
  sides?: Spot[];
}

/** A tile is cut into this many parts a side, to see how much of it a shape covers. */
const GRAIN = 8;
const MIDDLE = [cellAt(3, 3), cellAt(4, 3), cellAt(3, 4), cellAt(4, 4)];

function collisionOf(objects: readonly TiledObject[], width: number, height: number): TileFacts {
  const outlines = objects.map((object) => ({
    closed: !object.polyline,
    spots: outlineOf(object).map(({ x, y }) => ({ x: x / width, y: y / height })),
  }));
  const parts = new Plan(GRAIN, GRAIN);
  const covered = new Set(
    outlines
      .filter(({ closed }) => closed)
      .flatMap(({ spots }) =>
        cellsInside(
          parts,
          spots.map(({ x, y }) => ({ x: x * GRAIN, y: y * GRAIN })),
        ),
      ),
  );
  if (covered.size >= GRAIN ** 2 / 2 || MIDDLE.every((part) => covered.has(part))) return { isSolid: true };

  // The tile is the middle one of nine, so that a shape on its very edge is seen too.
  const [nine, middle] = [new Plan(3, 3), cellAt(1, 1)];
  const crossed = new Set(
    outlines.flatMap(({ closed, spots }) => {
      const line = closed ? [...spots, ...spots.slice(0, 1)] : spots;
      return edgesAlong(
        nine,
        line.map(({ x, y }) => ({ x: x + 1, y: y + 1 })),
      );
    }),
  );
  const sides = ORTHOGONALS.filter(([x, y]) => crossed.has(edgeBetween(middle, shift(middle, x, y))));
  return { sides: sides.map(([x, y]) => ({ x, y })) };
}

/** A shore is half water, and counts as water, or a narrow river would vanish. */
function mainRole(roles: readonly (Role | undefined)[]): Role | undefined {
  const count = (role: Role | undefined): number => roles.filter((each) => each === role).length;
  const large = roles.filter((role) => role && role !== 'ignore' && count(role) >= roles.length / 2);
  return best(large, (role) => (role === 'floor' ? 0 : 1));
}

/** A Wang id goes round the tile from its top edge, and counts colours from 1. */
function* wangRoles({ wangsets }: Tileset): Generator<[number, Role | undefined]> {
  for (const set of wangsets) {
    const [edgeRoles, cornerRoles] = [set.edgecolors, set.cornercolors].map((own) =>
      (own.length > 0 ? own : set.colors).map((colour) => roleNamed(wordsOf(colour).trim() || set.name)),
    );
    for (const { tileid, wangid } of set.wangtiles) {
      const roles = [edgeRoles, cornerRoles].flatMap((byColour, parity) => {
        const colours = wangid.slice(0, 8).filter((_, place) => place % 2 === parity);
        return colours.some((colour) => colour > 0) ? colours.map((colour) => byColour?.[colour - 1]) : [];
      });
      yield [tileid, mainRole(roles)];
    }
  }
}

/** By each tile's id in the map. A tileset in another file says nothing. */
export function tileFactsOf(map: TiledMap): Map<number, TileFacts> {
  const facts = new Map<number, TileFacts>();
  for (const tileset of map.tilesets) {
    const terrainRoles = tileset.terrains.map((terrain) => roleNamed(wordsOf(terrain)));
    for (const tile of tileset.tiles) {
      const objects = tile.objectgroup?.objects ?? [];
      const width = tile.imagewidth || tileset.tilewidth || map.tilewidth;
      const height = tile.imageheight || tileset.tileheight || map.tileheight;
      facts.set(tileset.firstgid + tile.id, {
        named: roleNamed(wordsOf(tile)),
        terrain: mainRole(tile.terrain.slice(0, 4).map((index) => terrainRoles[index])),
        ...(objects.length > 0 && collisionOf(objects, width, height)),
      });
    }
    for (const [id, terrain] of wangRoles(tileset)) {
      if (terrain) facts.set(tileset.firstgid + id, { ...facts.get(tileset.firstgid + id), terrain });
    }
  }
  return facts;
}

/** What a tile's terrain and collision shapes suggest. Water that is solid is still water. */
export function hintOf({ terrain, isSolid }: TileFacts = {}): Role | undefined {
  return isSolid && (terrain ?? 'floor') === 'floor' ? 'wall' : terrain;
}
