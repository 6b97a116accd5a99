import { BUILDING_TOOLS } from './building-tools.ts';
import { pasted, pasteMotion } from './clipboard.ts';
import { floorAmong, withTerrain } from './floor.ts';
import { cellOf } from './layers.ts';
import { type Motion, movedCell } from './motion.ts';
import { PLACING_TOOLS } from './placing-tools.ts';
import { planOf } from './plan.ts';
import {
  contentsOf,
  type Edit,
  isSameSelection,
  moved,
  removed,
  type Selection,
  selectionsAt,
  shiftOf,
} from './selection.ts';
import { draggedCells, firstPlace, firstSpace, type Gesture, isClick, lastSpace, type Tool } from './tool.ts';

/** What a drag picks up: the selection if it begins on that, or else the topmost thing there. */
function grabbed(gesture: Gesture): Edit | null {
  const { scenario, selection, pack } = gesture;
  const under = selectionsAt(scenario, firstPlace(gesture), pack);
  const isOnArea = selection?.kind === 'area' && selection.cells.includes(cellOf(firstSpace(gesture)));
  const isOnThing = selection?.kind === 'thing' && under.some((each) => isSameSelection(each, selection));
  if (isOnArea || isOnThing) return { scenario, selection };
  const [top] = under;
  return top && (top.kind === 'thing' || isSameSelection(top, selection))
    ? { scenario, selection: top }
    : null;
}

function dragOf(gesture: Gesture, held: Edit): Motion {
  const [from, to] = [firstSpace(gesture), lastSpace(gesture)];
  return shiftOf(held, [to[0] - from[0], to[1] - from[1]]);
}

/** Each further click on one place goes one layer down. */
function clicked(gesture: Gesture): Selection | null {
  const under = selectionsAt(gesture.scenario, firstPlace(gesture), gesture.pack);
  const current = under.findIndex((each) => isSameSelection(each, gesture.selection));
  return under[(current + 1) % under.length] ?? null;
}

/** A click takes the topmost layer: a thing, then terrain, then floor. A drag takes them all. */
function erased(gesture: Gesture): Edit | null {
  const { scenario, pack } = gesture;
  const cells = draggedCells(gesture);
  if (!isClick(gesture)) return removed({ scenario, selection: { kind: 'area', cells } }, pack);
  const [top] = selectionsAt(scenario, firstPlace(gesture), pack);
  if (!top) return null;
  if (top.kind === 'thing') return removed({ scenario, selection: top }, pack);
  if (cells.some((cell) => planOf(scenario).terrain.has(cell)))
    return { scenario: withTerrain(scenario, cells, null), selection: null };
  return removed({ scenario, selection: scenario.outdoor ? top : { kind: 'area', cells } }, pack);
}

const HANDLING_TOOLS = {
  select: {
    outline(gesture) {
      if (isClick(gesture)) return {};
      const held = grabbed(gesture);
      if (!held) return { cells: draggedCells(gesture) };
      const motion = dragOf(gesture, held);
      return { cells: contentsOf(held, gesture.pack).cells.map((cell) => movedCell(cell, motion)) };
    },
    apply(gesture) {
      const { scenario } = gesture;
      if (isClick(gesture)) return { scenario, selection: clicked(gesture) };
      const held = grabbed(gesture);
      if (held) return moved(held, dragOf(gesture, held), gesture.pack);
      const cells = draggedCells(gesture);
      return { scenario, selection: floorAmong(scenario, cells).length > 0 ? { kind: 'area', cells } : null };
    },
  },
  erase: { outline: (gesture) => ({ cells: draggedCells(gesture) }), apply: erased },
  paste: {
    isPointed: true,
    outline(gesture) {
      const { clip, turns } = gesture.kit;
      if (!clip) return {};
      const motion = pasteMotion(gesture.scenario, clip, turns, lastSpace(gesture));
      return {
        cells: (clip.ground.length > 0 ? clip.ground : clip.cells).map((cell) => movedCell(cell, motion)),
      };
    },
    apply(gesture) {
      const { clip, turns } = gesture.kit;
      return (
        clip &&
        pasted(gesture, clip, pasteMotion(gesture.scenario, clip, turns, lastSpace(gesture)), gesture.pack)
      );
    },
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof HANDLING_TOOLS | keyof typeof BUILDING_TOOLS | keyof typeof PLACING_TOOLS;

export const TOOLS: Record<ToolName, Tool> = { ...HANDLING_TOOLS, ...BUILDING_TOOLS, ...PLACING_TOOLS };
