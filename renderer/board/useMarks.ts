import { useLayoutEffect, useMemo } from 'react';
import type { Controls } from './input/useControls.ts';
import type { BoardProps } from './props.ts';
import { type Marks, NO_MARKS, offerMarks } from './scene/offer-marks.ts';
import { previewMarks } from './scene/preview.ts';
import type { Scene } from './scene/scene.ts';

/** Paints the offers on the scene, and over them whatever the player or a panel is pointing at. */
export function useMarks(
  scene: Scene,
  props: BoardProps,
  { aim, spot, menu }: Controls,
  danger: Marks,
): void {
  const { view, highlight, highlightFigureId: figureId, shortcuts } = props;
  const isPicking = props.onPick !== null;
  const offered = useMemo(() => (isPicking ? NO_MARKS : offerMarks(view)), [view, isPicking]);
  const offer = menu?.previewed ?? highlight ?? (menu?.spot ?? spot)?.offers[0] ?? null;
  const cursor = spot && (isPicking || aim?.byKeyboard || (aim?.byTouch && !offer)) ? spot.cursor : null;
  const pointedId = figureId ?? spot?.figure?.id ?? null;
  const more = useMemo(
    () => (isPicking ? undefined : shortcuts?.marksFor(offer, pointedId)) ?? NO_MARKS,
    [isPicking, shortcuts, offer, pointedId],
  );

  useLayoutEffect(() => {
    const { under, over } = previewMarks(view, { offer, figureId, cursor });
    scene.mark({
      under: [...danger.under, ...offered.under, ...more.under, ...under],
      over: [...offered.over, ...more.over, ...danger.over, ...over],
    });
  }, [scene, view, offered, more, offer, figureId, cursor, danger]);
}
