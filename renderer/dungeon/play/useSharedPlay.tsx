import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { cellCentre } from '../../board/geometry.ts';
import type { BoardProps } from '../../board/props.ts';
import { PointerMarks } from '../../seats/PointerMarks.tsx';
import { NOWHERE, useSharePointer } from '../../seats/usePointers.ts';
import { useTurnAlert } from '../../seats/useTurnAlert.ts';
import { awaitedRoles } from './awaited-roles.ts';

const pointOf = (place: string | number) => (typeof place === 'number' ? cellCentre(place) : null);

/** For people who play apart: calls the player whose turn it is, and shows the others where they point. */
export function useSharedPlay(view: DungeonView): Pick<BoardProps, 'onPoint' | 'overlay'> {
  const isAwaited = useTurnAlert(awaitedRoles(view));
  // The host would drop it too. A question may be about a feat that only this seat knows of.
  const share = useSharePointer(view.seat, isAwaited && !view.seesSecrets && !view.question);
  return {
    onPoint(cell, offer) {
      const walker = view.figures.find(({ id }) => id === view.turn?.figureId);
      const bases = walker && offer?.route && !offer.feat ? [walker.cells, ...offer.route.steps] : [];
      share(cell === null ? NOWHERE : { place: cell, path: bases.flatMap((cells) => cells[0] ?? []) });
    },
    overlay: (camera) => <PointerMarks view={view} camera={camera} pointOf={pointOf} />,
  };
}
