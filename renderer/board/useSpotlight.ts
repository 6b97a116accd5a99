import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { framing, subjectOf, surroundings } from './camera/framing.ts';
import { type Cover, fightIn, shotOf } from './camera/spotlight.ts';
import type { BoardProps } from './props.ts';
import type { Scene } from './scene/scene.ts';

/** A story lies along the board's right side, or on a phone at its foot, as a question does. */
function coverOf(board: HTMLElement): Cover {
  const panel = (
    document.querySelector('.story') ?? document.querySelector('.question')
  )?.getBoundingClientRect();
  if (!panel) return { right: 0, bottom: 0 };
  const { left, right, bottom, width, height } = board.getBoundingClientRect();
  if (panel.left > left + width / 3) return { right: Math.max(0, right - panel.left), bottom: 0 };
  return { right: 0, bottom: Math.min(Math.max(0, bottom - panel.top), height * 0.7) };
}

/** Once the board is still, frames the room that a story tells of, or else the fight, clear of any panel. */
export function useSpotlight(
  root: RefObject<HTMLElement | null>,
  scene: Scene,
  { view, storyCells, isCloseUp, isAhead }: BoardProps,
  isPlaying: boolean,
): void {
  const isTelling = Boolean(storyCells);
  const told = storyCells && { core: storyCells.length > 0 ? storyCells : subjectOf(view), around: [] };
  // An overlord who is not playing has come to study the map.
  const isStudying = view.seat === 'overlord' && view.waitingFor !== 'overlord';
  const spotlight = told ?? (isStudying || isCloseUp ? null : fightIn(view));
  const wasCovered = useRef(false);

  const frame = useEffectEvent(() => {
    if (!root.current || scene.isPlaying) return;
    const { camera } = scene;
    const cover = coverOf(root.current);
    const isCovered = spotlight !== null && cover.right + cover.bottom > 0;
    if (wasCovered.current && !isCovered && !isStudying)
      scene.glideTo(framing(camera, surroundings(subjectOf(view))));
    wasCovered.current = isCovered;
    if (spotlight?.core.length) scene.glideTo(shotOf(camera, spotlight, cover));
  });

  // The camera moves only when what it should show has changed, and once the panels that may cover it are there.
  const cause = JSON.stringify([spotlight, view.question?.prompt, view.seat, isTelling, isPlaying]);
  const framedFor = useRef('');
  useLayoutEffect(() => {
    if (isAhead || framedFor.current === cause) return;
    framedFor.current = cause;
    if (!isTelling) return frame();
    // The story's dialog is not in the page yet.
    const request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  }, [cause, isTelling, isAhead]);
}
