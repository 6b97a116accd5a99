import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import { usePlay } from '../play/play-context.ts';

type Pointing = Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void>;

/** Handlers that have the board mark an offer or a figure while a control is hovered or focused. */
export function usePointing(offer: Offer | null, figureId?: string): Pointing {
  const { pointAtOffer, pointAtFigure } = usePlay();
  function point(): void {
    pointAtOffer(offer);
    pointAtFigure(figureId ?? offer?.figureId ?? null);
  }
  function stop(): void {
    pointAtOffer(null);
    pointAtFigure(null);
  }
  return { onPointerEnter: point, onFocus: point, onPointerLeave: stop, onBlur: stop };
}
