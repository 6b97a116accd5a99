import type { Cell } from '../../../grid/cell.ts';
import { type Edge, edgesOf } from '../../../grid/edge.ts';
import { type Door, type Layout, layoutOf, type Tile } from '../../model/scenario/layout.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { type Box, boundsOf } from '../import/flood.ts';
import { reachableCells } from '../scenario/checks/reach.ts';

/**
 * The overlord's map shows everything. The heroes' shows the floor that needs no secret door, and nothing
 * that waits there. The ground is all the floor, bare, for another tabletop to put its own fog over.
 */
export type Audience = 'overlord' | 'heroes' | 'ground';

/** What one audience's map shows, in the cells of the scenario's layout. */
export interface Sheet {
  scenario: Scenario;
  layout: Layout;
  audience: Audience;
  tiles: Tile[];
  cells: Set<Cell>;
  walls: Edge[];
  doors: Door[];
  /** Round the cells shown and no others, so that its size gives no secret away. */
  box: Box;
}

function tilesInTheOpen(scenario: Scenario): Tile[] {
  // No trigger is trusted to open a secret door, since the map would tell of it beforehand.
  const reached = reachableCells({ ...scenario, triggers: [] }, { withoutSecrets: true, ignoreLocks: true });
  return layoutOf(scenario).tiles.filter(
    ({ spec, cells }) => !spec.secret && cells.some((cell) => reached.has(cell)),
  );
}

export function sheetOf(scenario: Scenario, audience: Audience): Sheet {
  const layout = layoutOf(scenario);
  const tiles = audience === 'heroes' ? tilesInTheOpen(scenario) : layout.tiles;
  const cells = new Set(tiles.flatMap((tile) => tile.cells));
  const edges = new Set([...cells].flatMap(edgesOf));
  const doors = layout.doors.filter(
    (door) =>
      (audience === 'overlord' || door.spec.kind !== 'secret') && door.edges.some((edge) => edges.has(edge)),
  );
  const walls = [...edges].filter(
    (edge) => layout.walls.has(edge) || layout.doorAt(edge)?.spec.kind === 'secret',
  );
  return { scenario, layout, audience, tiles, cells, walls, doors, box: boundsOf([...cells]) };
}

export const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** "Room 12" and "12. The crypt" have a number. Corridors are counted apart, so theirs would clash with the rooms'. */
function numberOf({ spec }: Tile): number | undefined {
  const names = Object.values(spec.name).filter((each) => each !== undefined);
  if (names.some((name) => /^(corridor|couloir) \d+$/i.test(name))) return undefined;
  const digits = names.map((name) => /^\d{1,4}\b|\b\d{1,4}$/.exec(name)?.[0]).find(Boolean);
  return digits === undefined ? undefined : Number(digits);
}

const letters = (index: number): string =>
  (index >= 26 ? letters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/**
 * What stands for each tile on the map, in the order of its key. Where the author has numbered tiles,
 * those keep their numbers and the others get letters.
 */
export function keyLabels({ tiles }: Layout): Map<Tile, string> {
  const isNumbered = tiles.some(({ spec }) => /\d/.test(Object.values(spec.name).join()));
  if (!isNumbered) return new Map(tiles.map((tile, index) => [tile, String(index + 1)]));
  const tileByNumber = new Map<number, Tile>();
  for (const tile of tiles) {
    const number = numberOf(tile);
    if (number !== undefined && !tileByNumber.has(number)) tileByNumber.set(number, tile);
  }
  const numbered = [...tileByNumber].sort(([a], [b]) => a - b);
  const labels = new Map(numbered.map(([number, tile]) => [tile, String(number)]));
  for (const [index, tile] of tiles.filter((each) => !labels.has(each)).entries())
    labels.set(tile, letters(index));
  return labels;
}
