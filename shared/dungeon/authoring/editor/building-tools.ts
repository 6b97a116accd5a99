import type { Cell } from '../../../grid/cell.ts';
import type { Edge } from '../../../grid/edge.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { BOX_TILES, type Placing, placingOf } from './box-tiles.ts';
import { doorEdgesAt, edgesDragged, withDoor, withPassage, withWall } from './doors.ts';
import {
  elbow,
  floorAmong,
  rockAmong,
  roomCells,
  type TileStyle,
  widened,
  withFloorPainted,
  withTerrain,
  withTiles,
  withZones,
  zonesBetween,
} from './floor.ts';
import { pointOf, rectangleRound } from './layers.ts';
import { middleOf } from './motion.ts';
import { planOf } from './plan.ts';
import type { Edit } from './selection.ts';
import { SHAPES, stampedCells } from './shapes.ts';
import { startNear } from './stocking.ts';
import { tidied } from './tidy.ts';
import {
  brushedCells,
  draggedCells,
  firstPlace,
  firstSpace,
  type Gesture,
  isClick,
  lastPlace,
  lastSpace,
  type Tool,
} from './tool.ts';

/** Selects the tile that was dug. The heroes start on the first floor of a draft, until the author says otherwise. */
function dug({ pack }: Gesture, scenario: Scenario, cells: Cell[]): Edit {
  const tile = planOf(scenario).tileAt(cells[0] ?? 0);
  if (!tile) return { scenario, selection: null };
  const middle = middleOf(rectangleRound(tile.cells.map(pointOf)));
  const start = scenario.start.length > 0 ? scenario.start : startNear(scenario, middle, pack);
  return { scenario: tidied({ ...scenario, start }), selection: { kind: 'tile', key: tile.key } };
}

/** A tool that lays floor on the cells that it outlines. */
function digger(
  noun: TileStyle['noun'],
  cellsOf: (gesture: Gesture) => Cell[],
  dig: (gesture: Gesture, cells: Cell[], style: TileStyle) => Scenario = ({ scenario }, cells, style) =>
    withTiles(scenario, cells, style),
): Tool {
  return {
    outline: (gesture) => ({ cells: cellsOf(gesture) }),
    apply(gesture) {
      const cells = cellsOf(gesture);
      if (cells.length === 0) return null;
      return dug(
        gesture,
        dig(gesture, cells, { noun, theme: gesture.kit.theme, language: gesture.language }),
        cells,
      );
    },
  };
}

/** A stray click must not leave a tile of one space. */
const byDragAlone = (tool: Tool): Tool => ({
  ...tool,
  apply: (gesture) => (isClick(gesture) ? null : tool.apply(gesture)),
});

const lineOf = (gesture: Gesture): Cell[] =>
  elbow(firstSpace(gesture), lastSpace(gesture), gesture.kit.turns % 2 === 1);
const zonesOf = (gesture: Gesture): Cell[][] =>
  zonesBetween(gesture.scenario, firstSpace(gesture), lastSpace(gesture));
const wallEdges = (gesture: Gesture): Edge[] =>
  edgesDragged(gesture.scenario, firstPlace(gesture), lastPlace(gesture));
const doorEdges = (gesture: Gesture): Edge[] =>
  doorEdgesAt(gesture.scenario, lastPlace(gesture), gesture.kit.door);
const boxTileOf = (gesture: Gesture): Placing =>
  placingOf(gesture.scenario, gesture.kit.boxTile, gesture.kit.turns, lastSpace(gesture));

/** The tools that shape the ground. */
export const BUILDING_TOOLS = {
  room: byDragAlone(digger('room', (gesture) => roomCells(gesture.scenario, draggedCells(gesture)))),
  corridor: byDragAlone(
    digger('corridor', (gesture) => rockAmong(gesture.scenario, widened(lineOf(gesture), gesture.kit.width))),
  ),
  passage: byDragAlone(
    digger(
      'passage',
      (gesture) => rockAmong(gesture.scenario, lineOf(gesture)),
      (gesture, _, style) => withPassage(gesture.scenario, lineOf(gesture), style),
    ),
  ),
  floor: digger('room', brushedCells, ({ scenario }, cells, style) =>
    withFloorPainted(scenario, cells, style),
  ),
  stamp: {
    ...digger('room', (gesture) =>
      rockAmong(
        gesture.scenario,
        stampedCells(SHAPES[gesture.kit.shape], gesture.kit.turns, lastSpace(gesture)),
      ),
    ),
    isPointed: true,
  },
  boxTile: {
    isPointed: true,
    outline: (gesture) => ({ placing: boxTileOf(gesture) }),
    apply(gesture) {
      const { scenario, kit, language } = gesture;
      const { cells, fits, walls } = boxTileOf(gesture);
      if (!fits) return null;
      const style = { noun: BOX_TILES[kit.boxTile].noun, theme: kit.theme, language };
      return dug(gesture, withWall(withTiles(scenario, cells, style), walls), cells);
    },
  },
  zone: digger(
    'zone',
    (gesture) => zonesOf(gesture).flat(),
    (gesture, _, style) => withZones(gesture.scenario, zonesOf(gesture), style),
  ),
  wall: {
    outline: (gesture) => ({ edges: wallEdges(gesture) }),
    apply(gesture) {
      const scenario = withWall(gesture.scenario, wallEdges(gesture));
      return scenario === gesture.scenario ? null : { scenario, selection: null };
    },
  },
  door: {
    isPointed: true,
    outline: (gesture) => ({ edges: doorEdges(gesture) }),
    apply(gesture) {
      const scenario = withDoor(gesture.scenario, doorEdges(gesture), gesture.kit.door);
      if (scenario === gesture.scenario) return null;
      return {
        scenario,
        selection: { kind: 'thing', ref: { list: 'doors', index: scenario.doors.length - 1, part: 0 } },
      };
    },
  },
  terrain: {
    outline: (gesture) => ({ cells: floorAmong(gesture.scenario, brushedCells(gesture)) }),
    apply(gesture) {
      const cells = floorAmong(gesture.scenario, brushedCells(gesture));
      return cells.length === 0
        ? null
        : { scenario: withTerrain(gesture.scenario, cells, gesture.kit.terrain), selection: null };
    },
  },
} satisfies Record<string, Tool>;
