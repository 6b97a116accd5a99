import { type Cell, ORTHOGONALS, shift } from '../../../shared/grid/cell.ts';
import { FOG_TOKEN, mistPicture, trapPicture, treasurePicture } from '../art/props.ts';
import { secretFrame } from '../art/secret.ts';
import { baseCentre, cellCentre } from '../geometry.ts';
import type { MapIndex } from '../map-index.ts';
import type { Piece } from '../stage/piece.ts';
import { doorPieces } from './doors.ts';
import type { Tableau } from './tableau.ts';

/** Fog cells that touch make one exit. */
function exitsOf(fog: ReadonlySet<Cell>): Cell[][] {
  const left = new Set(fog);
  const exits: Cell[][] = [];
  for (const first of left) {
    const exit = [first];
    left.delete(first);
    for (const cell of exit) {
      exit.push(...ORTHOGONALS.map((step) => shift(cell, ...step)).filter((next) => left.delete(next)));
    }
    exits.push(exit);
  }
  return exits;
}

function fogPieces({ fog }: MapIndex): Piece[] {
  return [
    ...[...fog].map((cell) => ({ picture: mistPicture(cell), at: cellCentre(cell) })),
    ...exitsOf(fog).map((exit) => ({ picture: FOG_TOKEN, at: baseCentre(exit) })),
  ];
}

/** What lies on the floor and may change: traps, treasure, doors and fog. */
export function fixturePieces(index: MapIndex, { swings, looted }: Tableau): Piece[] {
  const { traps, doors, stairs } = index.map;
  const treasure = index.map.treasure.filter(({ cell }) => !looted.has(cell));
  const secrets = [...traps, ...treasure, ...stairs].filter(({ hidden }) => hidden);
  return [
    ...secrets.map(({ cell }) => ({ picture: secretFrame(1, 1), at: cellCentre(cell) })),
    ...traps.map((trap) => ({ picture: trapPicture(trap), at: cellCentre(trap.cell) })),
    ...treasure.map((thing) => ({ picture: treasurePicture(thing), at: cellCentre(thing.cell) })),
    ...fogPieces(index),
    ...doors.flatMap((door) => doorPieces(door, swings.get(door.id) ?? Number(door.open))),
  ];
}
