import type { ReactNode } from 'react';
import type { RelicView } from '../../../shared/relic/view/schema.ts';
import { centreOf, type Point } from '../../board/geometry.ts';
import { PointerMarks } from '../../seats/PointerMarks.tsx';
import { useSharePointer } from '../../seats/usePointers.ts';
import { useTurnAlert } from '../../seats/useTurnAlert.ts';
import { type RelicScene, spacesIn } from '../board/scene.ts';

export interface SharedPlay {
  onPoint(space: string | null): void;
  pointers: ReactNode;
}

/** For people who play apart: calls the player whose turn it is, and shows the others where they point. */
export function useSharedPlay(view: RelicView, seat: string, { camera }: RelicScene): SharedPlay {
  const awaited = view.players.filter(({ id, bot }) => id === view.question?.who && !bot);
  const share = useSharePointer(seat, useTurnAlert(awaited.map(({ id }) => String(id))));

  function pointOf(place: string | number): Point | null {
    const space = spacesIn(view).find(({ id }) => id === place);
    return space ? centreOf(space.box) : null;
  }

  return {
    onPoint: (place) => share({ place, path: [] }),
    pointers: <PointerMarks view={view} camera={camera} pointOf={pointOf} />,
  };
}
