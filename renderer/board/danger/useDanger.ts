import { useMemo } from 'react';
import type { Controls } from '../input/useControls.ts';
import type { BoardProps } from '../props.ts';
import { type Marks, NO_MARKS } from '../scene/offer-marks.ts';
import { exposureMarks, monsterMarks } from './marks.ts';
import { type Exposure, exposureAt } from './outlook.ts';

export interface PointedDanger {
  exposure: Exposure | null;
  marks: Marks;
  /** A monster's reach is among the marks. */
  showsReach: boolean;
}

/** The danger of whatever the player, or a panel, is pointing at. */
export function useDanger(
  { view, highlightFigureId, onPick }: BoardProps,
  controls: Controls,
): PointedDanger {
  const { menu } = controls;
  const spot = onPick ? null : (menu?.spot ?? controls.spot);
  const offer = menu?.previewed ?? spot?.offers[0];
  const pointedId = highlightFigureId ?? spot?.figure?.id;
  const exposure = useMemo(() => spot && exposureAt(view, spot, offer), [view, spot, offer]);
  const reach = useMemo(
    () =>
      monsterMarks(
        view,
        view.figures.find(({ id }) => id === pointedId),
      ),
    [view, pointedId],
  );
  return useMemo(() => {
    const showsReach = reach !== NO_MARKS;
    // The figures that an attack would strike have signs of their own.
    const marks = showsReach || offer?.victims ? reach : exposureMarks(exposure);
    return { exposure, marks, showsReach };
  }, [exposure, reach, offer]);
}
