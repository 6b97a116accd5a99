import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { baseCentre, boxOfCells, gap, grow } from '../geometry.ts';
import type { Camera, Shot } from './camera.ts';
import { framing, including, subjectOf } from './framing.ts';

/** How many CSS pixels of the board lie under a panel, from its right edge and from its foot. */
export interface Cover {
  right: number;
  bottom: number;
}

export interface Spotlight {
  /** These must be seen, even if the camera has to draw back. */
  core: readonly Cell[];
  /** These are shown too, as far as there is room. */
  around: readonly Cell[];
}

const WIDEST_ZOOM = 20;
const ZOOM_STEP = 4;
const MARGIN = 0.75;
/** An enemy further off than this is no part of the fight. */
const FIGHT_RADIUS = 10;

/** Whoever acts, the attack under way, and the enemies that the active figure sees. Null if there is no fight. */
export function fightIn(view: DungeonView): Spotlight | null {
  const { figures, attack, turn, sight, question } = view;
  const engaged = attack ? [attack.attackerId, ...attack.victims] : [];
  const core = [
    ...subjectOf(view),
    ...figures.flatMap(({ id, cells }) => (engaged.includes(id) ? cells : [])),
  ];
  const actor = figures.find(({ id }) => id === turn?.figureId);
  const foes = figures.filter(
    ({ side, life, hidden, cells }) =>
      actor &&
      side !== actor.side &&
      life > 0 &&
      !hidden &&
      gap(baseCentre(cells), baseCentre(actor.cells)) <= FIGHT_RADIUS &&
      cells.some((cell) => sight?.includes(cell)),
  );
  return question || foes.length > 0 ? { core, around: foes.flatMap(({ cells }) => cells) } : null;
}

/** The least move that brings the spotlight into the part of the board that is not covered. */
export function shotOf(camera: Camera, { core, around }: Spotlight, cover: Cover): Shot {
  const [width, height] = [camera.width - cover.right, camera.height - cover.bottom];
  const needed = grow(boxOfCells(core), MARGIN);
  const fits = Math.floor(Math.min(width / needed.width, height / needed.height) / ZOOM_STEP) * ZOOM_STEP;
  const usual = framing(camera, []).zoom;
  const zoom = camera.isZoomChosen ? usual : Math.min(usual, Math.max(WIDEST_ZOOM, fits));
  // From the middle of the board to the middle of what is left of it.
  const [dx, dy] = [cover.right / 2 / zoom, cover.bottom / 2 / zoom];
  const from = { x: camera.goal.x - dx, y: camera.goal.y - dy, zoom };
  const { x, y } = including({ width, height, goal: from }, [
    grow(boxOfCells([...core, ...around]), MARGIN),
    needed,
  ]);
  return { x: x + dx, y: y + dy, zoom };
}
