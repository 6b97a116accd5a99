import { clustersOf } from '../../../shared/dungeon/authoring/editor/clusters.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { FOG_TOKEN, fogBankPicture, mistPicture, ZONE_TOKEN } from '../art/fog.ts';
import { ANGLE_OF, leverPicture, RAMP, trapPicture } from '../art/hazards.ts';
import { lookoutPicture } from '../art/marks.ts';
import { objectPicture } from '../art/objects.ts';
import { treasurePicture } from '../art/props.ts';
import { secretFrame } from '../art/secret.ts';
import { captivePicture } from '../art/tokens.ts';
import { baseCentre, cellCentre } from '../geometry.ts';
import type { MapIndex } from '../map-index.ts';
import type { Piece } from '../stage/piece.ts';
import { doorPieces } from './doors.ts';
import type { Tableau } from './tableau.ts';

function fogPieces({ map, foggedZones, tiles, isOutdoors }: MapIndex): Piece[] {
  const banked = new Set(foggedZones.flat());
  const fog = map.fog.filter((cell) => !banked.has(cell));
  // The overlord must still make out the zone's border under it.
  const alphaAt = (cell: Cell): number => (isOutdoors && tiles.has(cell) ? 0.3 : 1);
  return [
    ...foggedZones.map((zone) => ({ picture: fogBankPicture(Math.min(...zone)), at: baseCentre(zone) })),
    ...foggedZones.map((zone) => ({ picture: ZONE_TOKEN, at: baseCentre(zone) })),
    ...fog.map((cell) => ({ picture: mistPicture(cell), at: cellCentre(cell), alpha: alphaAt(cell) })),
    ...clustersOf(fog).map((exit) => ({ picture: FOG_TOKEN, at: baseCentre(exit) })),
  ];
}

/** What is let into the floor, and so lies under the marks that show where to go. */
export function inlayPieces({ map: { ramps, traps, lookouts } }: MapIndex): Piece[] {
  return [
    ...ramps.map(({ cells, heading }) => ({
      picture: RAMP,
      at: baseCentre(cells),
      angle: ANGLE_OF[heading],
    })),
    ...traps.map((trap) => ({ picture: trapPicture(trap), at: cellCentre(trap.cell) })),
    ...traps
      .filter(({ hidden }) => hidden)
      .map(({ cell }) => ({ picture: secretFrame(1, 1), at: cellCentre(cell), alpha: 0.7 })),
    ...lookouts.map((cell) => ({ picture: lookoutPicture(false), at: cellCentre(cell) })),
  ];
}

/** What stands on the floor and may change: treasure, levers, captives, doors and fog. */
export function fixturePieces(
  index: MapIndex,
  { swings, looted }: Pick<Tableau, 'swings' | 'looted'>,
): Piece[] {
  const { doors, stairs, levers, captives } = index.map;
  const treasure = index.map.treasure.filter(({ cell }) => !looted.has(cell));
  const objects = (index.map.objects ?? []).filter(({ state }) => state === 'lying' || state === 'broken');
  const secrets = [...treasure, ...objects, ...stairs, ...levers, ...captives].filter(({ hidden }) => hidden);
  return [
    ...secrets.map(({ cell }) => ({ picture: secretFrame(1, 1), at: cellCentre(cell) })),
    ...treasure.map((thing) => ({ picture: treasurePicture(thing), at: cellCentre(thing.cell) })),
    ...levers.map((lever) => ({ picture: leverPicture(lever), at: cellCentre(lever.cell) })),
    ...objects.map((object) => ({ picture: objectPicture(object), at: cellCentre(object.cell) })),
    ...captives.map(({ icon, cell }) => ({ picture: captivePicture(icon), at: cellCentre(cell) })),
    ...fogPieces(index),
    ...doors.flatMap((door) => doorPieces(door, swings.get(door.id) ?? Number(door.open))),
  ];
}
