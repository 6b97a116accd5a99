import { type RefObject, useEffect, useEffectEvent } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { type Cell, type Direction, inReadingOrder, shift } from '../../../shared/grid/cell.ts';
import { useKeyDown } from '../../ui/useKeyDown.ts';
import type { Camera } from '../camera/camera.ts';
import { including, subjectOf } from '../camera/framing.ts';
import { CAMERA_MOVES } from '../camera/moves.ts';
import { boxOfCells, cellCentre, cellUnder, contains, grow } from '../geometry.ts';
import type { Aim } from '../offers/spot.ts';
import type { Scene } from '../scene/scene.ts';
import type { BoardShortcuts } from '../shortcuts.ts';
import type { Show } from '../stage/show.ts';
import type { Controls } from './useControls.ts';

export const ARROWS: Record<string, Direction> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
export const CAMERA_KEYS: Record<string, (scene: Show) => void> = {
  '+': CAMERA_MOVES.zoomIn,
  '-': CAMERA_MOVES.zoomOut,
  Home: CAMERA_MOVES.fit,
};
const TARGET_KEYS: Record<string, number> = { PageDown: 1, PageUp: -1 };
const PAN_PIXELS = 80;

export const panBy = (camera: Camera, [dx, dy]: Direction): void =>
  camera.pan(dx * PAN_PIXELS, dy * PAN_PIXELS);

/** The board answers keys from anywhere, but for the places that have a use of their own for them. */
function belongsElsewhere(event: KeyboardEvent): boolean {
  if (event.defaultPrevented) return true;
  if (document.querySelector('.modal, .menu')) return true;
  return (
    event.target instanceof Element && event.target.closest('input, select, textarea, .scrolls') !== null
  );
}

/** Runs what a key stands for. `onEscape` is called wherever the focus is. */
export function useBoardKeys(
  actionFor: (key: string, event: KeyboardEvent) => (() => void) | undefined,
  onEscape: () => void,
): void {
  useKeyDown((chord, event) => {
    if (chord === 'Escape') onEscape();
    const action = belongsElsewhere(event) ? undefined : actionFor(chord, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** The next place with something to do other than walk. */
function nextTarget(
  { offers }: DungeonView,
  more: readonly Cell[],
  from: Cell,
  step: number,
): Cell | undefined {
  const places = offers.flatMap(({ command, refusal, cells = [] }) =>
    command.type === 'move' || refusal ? [] : cells.slice(0, 1),
  );
  places.push(...more);
  const ordered = step > 0 ? inReadingOrder(places) : inReadingOrder(places).reverse();
  return ordered.find((cell) => (cell - from) * step > 0) ?? ordered[0];
}

const aimAt = (cell: Cell): Aim => ({ point: cellCentre(cell), byKeyboard: true });

/** A cursor that does all that the mouse can, and keys for the camera. */
export function useKeys(
  board: RefObject<HTMLElement | null>,
  scene: Scene,
  view: DungeonView,
  controls: Controls,
  shortcuts: BoardShortcuts | undefined,
): void {
  const { camera } = scene;
  const cursor = controls.aim?.byKeyboard
    ? cellUnder(controls.aim.point)
    : (subjectOf(view)[0] ?? view.map.start);

  function moveCursor(cell: Cell | undefined): void {
    if (cell === undefined || !contains(grow(camera.bounds, 1), cellCentre(cell))) return;
    board.current?.focus();
    controls.pointAt(aimAt(cell));
    scene.glideTo(including(camera, [grow(boxOfCells([cell]), 1)]));
  }

  // The camera goes to whoever plays next, and a cursor left behind would pull it back.
  const followTurn = useEffectEvent((_figureId: string | undefined): void => {
    const [cell] = subjectOf(view);
    if (controls.aim?.byKeyboard && cell !== undefined) controls.pointAt(aimAt(cell));
  });
  const figureId = view.turn?.figureId;
  useEffect(() => followTurn(figureId), [figureId]);

  function actionFor(key: string, { shiftKey, repeat, target }: KeyboardEvent): (() => void) | undefined {
    const [arrow, cameraMove, targetStep] = [ARROWS[key], CAMERA_KEYS[key], TARGET_KEYS[key]];
    if (arrow && shiftKey) return () => panBy(camera, arrow);
    if (arrow) return () => moveCursor(shift(cursor, ...arrow));
    if (cameraMove) return () => cameraMove(scene);
    if (targetStep) return () => moveCursor(nextTarget(view, shortcuts?.targets ?? [], cursor, targetStep));
    if (repeat || (target !== board.current && target !== document.body)) return undefined;
    if (scene.isPlaying && (key === 'Enter' || key === 'Escape')) return () => scene.skip();
    if (key === 'Escape' && controls.aim) return () => controls.pointAt(null);
    if (key === '!' && controls.aim?.byKeyboard) return () => controls.ping(aimAt(cursor));
    if (key === 'X' && controls.aim?.byKeyboard)
      return () => controls.spot && shortcuts?.select(controls.spot, true);
    if (key !== 'Enter') return undefined;
    if (!controls.aim?.byKeyboard) return () => moveCursor(cursor);
    return () => (shiftKey ? controls.inspect : controls.act)(aimAt(cursor));
  }

  useBoardKeys(actionFor, controls.closeMenu);
}
