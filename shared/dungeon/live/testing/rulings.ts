import { xOf, yOf } from '../../../grid/cell.ts';
import { withMargin } from '../../authoring/editor/motion.ts';
import type { Edit } from '../../authoring/editor/selection.ts';
import { Bench } from '../../authoring/editor/testing/bench.ts';
import type { Kit } from '../../authoring/editor/tool.ts';
import type { ToolName } from '../../authoring/editor/tools.ts';
import { layoutIn } from '../../board/ground.ts';
import { type Command, commandSchema } from '../../model/commands.ts';
import { DOOR_KINDS, type Point } from '../../model/scenario/vocabulary.ts';
import type { DungeonState } from '../../model/state.ts';
import { TERRAIN_KINDS } from '../../model/terrain.ts';
import { sheetOf } from '../../rules/referee/monster.ts';
import { pick } from '../../testing/random-play.ts';
import { editBetween, goesTooFar } from '../difference.ts';
import { deskDungeon, onSheet } from '../standing.ts';

/** The command that the window sends once the desk has been changed so, or null if it sends none. */
export function editCommand(
  state: DungeonState,
  change: (bench: Bench, origin: Point) => Edit,
): Command | null {
  const scenario = withMargin(deskDungeon(onSheet(state)));
  const bench = new Bench(scenario.outdoor).take({ scenario, selection: null });
  const after = change(bench, scenario.start[0] ?? [0, 0]).scenario;
  const edit = goesTooFar(scenario, after) ? null : editBetween(scenario, after);
  return edit && commandSchema.parse({ type: 'referee.editMap', edit });
}

/** One stroke of an editor's tool. Its places count from the first start space. */
export function toolCommand(
  state: DungeonState,
  tool: ToolName,
  kit: Partial<Kit>,
  ...places: Point[]
): Command | null {
  return editCommand(state, (bench, [left, top]) =>
    bench.with(kit).use(tool, ...places.map(([x, y]): Point => [left + x, top + y])),
  );
}

const EVERYWHERE: ToolName[] = ['wall', 'door', 'stairs', 'terrain', 'decor', 'monster', 'boss', 'treasure'];
const HANDLING: ToolName[] = ['select', 'erase', 'erase', 'boulder', 'lever', 'object', 'escort'];
const INDOORS: ToolName[] = ['room', 'room', 'corridor', 'passage', 'floor', 'stamp', 'trap'];
const OUTDOORS: ToolName[] = ['zone', 'zone', 'ambush'];

/** Any tool, anywhere on the floor or near it. Half of the strokes begin on a tile that has been laid. */
function randomStroke(state: DungeonState, random: () => number): Command | null {
  const { scenario, pack } = state.setup;
  const { tiles } = layoutIn(state);
  const laid = tiles.filter(({ index }) => state.tiles[index] === 'explored');
  const cell = pick(pick(random() < 0.5 ? laid : tiles, random).cells, random);
  const near = (at: number, reach: number): number => at + Math.round((random() * 2 - 1) * reach);
  const from: Point = [near(xOf(cell), 1), near(yOf(cell), 1)];
  const to: Point = random() < 0.4 ? from : [near(from[0], 6), near(from[1], 6)];
  const kit: Partial<Kit> = {
    door: pick(DOOR_KINDS, random),
    terrain: pick([...TERRAIN_KINDS, null], random),
    trap: pick(['spikedPit', 'caveIn', 'blades', 'darts', 'lava', 'crushingWall'] as const, random),
    treasure: pick(['gold', 'chest', 'key', 'item'] as const, random),
    monster: pick(pack.monsters, random).id,
  };
  const tool = pick([...EVERYWHERE, ...HANDLING, ...(scenario.outdoor ? OUTDOORS : INDOORS)], random);
  return toolCommand(state, tool, kit, from, to);
}

/** One of the referee's changes at the table, for the overlord's seat. It may well be refused. */
export function randomRuling(state: DungeonState, random: () => number, shareOfStrokes = 0.8): Command {
  const stroke = random() < shareOfStrokes && randomStroke(state, random);
  if (stroke) return stroke;
  const isOpen = random() < 0.5;
  const at = pick(pick(layoutIn(state).tiles, random).cells, random);
  const rewrites = state.monsters.slice(-1).map((monster): Command => {
    const sheet = {
      ...sheetOf(state, monster),
      name: { en: 'Grub' },
      life: 5,
      abilities: { fly: 1, morph: 2 },
    };
    return { type: 'referee.setMonster', figureId: monster.id, sheet };
  });
  return pick<Command>(
    [
      { type: 'referee.setPin', at, label: 'Here', shown: isOpen },
      { type: 'referee.roll', dice: ['red', 'black'], numbered: [6, 20], secret: !isOpen },
      { type: 'referee.show', title: { en: 'A note' }, text: { en: 'Beware.' } },
      ...rewrites,
    ],
    random,
  );
}
