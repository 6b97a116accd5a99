import { memo } from '../../../core/memo.ts';
import { type Cell, distance } from '../../../grid/cell.ts';
import type { Edge } from '../../../grid/edge.ts';
import { spread } from '../../../grid/paths.ts';
import type { Ground } from '../../board/board.ts';
import { groundSeenIn } from '../../view/board.ts';
import type { DungeonView, MapView } from '../../view/schema.ts';

/** An enemy is near within this many steps. Walls and locked doors count, and other doors and obstacles do not. */
const NEAR = 8;

function spacesNear(ground: Ground, doors: MapView['doors'], from: Cell): Set<Cell> {
  const near = new Set<Cell>();
  const unlocked = new Set(
    doors.flatMap(({ lock, barred, hidden, edges }) => (lock || barred || hidden ? [] : edges)),
  );
  const isBarred = (edge: Edge): boolean => ground.isShut(edge) && !unlocked.has(edge);
  const starts: [start: Cell, steps: number][] = [[from, NEAR]];
  for (const [start, most] of starts) {
    for (const [cell, steps] of spread(start, ground.isExplored, isBarred)) {
      if (steps > most) break;
      const otherEnd = near.has(cell) ? undefined : ground.stairs.get(cell);
      if (otherEnd !== undefined && steps < most) starts.push([otherEnd, most - steps - 1]);
      near.add(cell);
    }
  }
  return near;
}

const surroundings = memo<Map<Cell, Set<Cell>>>();

/** Tells whether a known monster is near a space. */
export function nearEnemies(view: DungeonView): (cell: Cell) => boolean {
  const ground = groundSeenIn(view);
  const { doors } = view.map;
  const known = surroundings(ground, [doors], () => new Map());
  const enemies = view.figures.flatMap(({ side, hidden, object, cells }) =>
    side === 'overlord' && !hidden && !object ? cells : [],
  );
  const isNear = (enemy: Cell, cell: Cell): boolean => {
    if (ground.stairs.size === 0 && distance(enemy, cell) > NEAR) return false;
    const near = known.get(enemy) ?? spacesNear(ground, doors, enemy);
    known.set(enemy, near);
    return near.has(cell);
  };
  return (cell) => enemies.some((enemy) => isNear(enemy, cell));
}

export function isEnemyNear(view: DungeonView): boolean {
  const isNear = nearEnemies(view);
  return view.figures.some(({ side, life, cells }) => side === 'heroes' && life > 0 && cells.some(isNear));
}
