import { memo, type ReactNode, useCallback, useSyncExternalStore } from 'react';
import { extentOf, MARGIN } from '../../../shared/dungeon/authoring/editor/motion.ts';
import { planOf } from '../../../shared/dungeon/authoring/editor/plan.ts';
import { cellsOfThing, thingsIn, thingsOf } from '../../../shared/dungeon/authoring/editor/things.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import type { Camera } from '../../board/camera/camera.ts';
import { boxOfCells } from '../../board/geometry.ts';
import { MirrorLayer, styleOf } from '../../board/overlay/MirrorLayer.tsx';
import { useWords } from '../../locales/language.tsx';
import { thingName } from '../naming.ts';
import { spacesRound } from './sight.ts';

interface Props {
  scenario: Scenario;
  pack: Pack;
  camera: Camera;
}

/** A draft of at most this many spaces a side is mirrored whole, wherever the camera is. */
const LONGEST_WHOLE_SIDE = 40;

/** The draft's tiles and things, as unseen elements in their places, for screen readers. On a large map, those near the camera's sight. */
export const DraftMirror = memo(function DraftMirror({ scenario, pack, camera }: Props): ReactNode {
  const words = useWords();
  const extent = extentOf(scenario);
  const isSmall =
    extent?.to.every((last, axis) => last - (extent.at[axis] ?? 0) < LONGEST_WHOLE_SIDE) ?? true;
  const subscribe = useCallback((listener: () => void) => camera.subscribe(listener), [camera]);
  useSyncExternalStore(subscribe, () => (isSmall ? '' : JSON.stringify(spacesRound(camera.sight))));
  const near = spacesRound(camera.sight);
  const tiles = isSmall ? planOf(scenario).tiles : planOf(scenario).tilesIn(near);
  const things = isSmall ? thingsOf(scenario) : thingsIn(scenario, near, pack);
  return (
    <MirrorLayer camera={camera}>
      <div data-first-space style={styleOf({ x: MARGIN, y: MARGIN, width: 1, height: 1 })} />
      {tiles.map(({ key, spec, cells }) => (
        <div
          key={key}
          role="img"
          aria-label={words.text(spec.name)}
          data-tile={key}
          style={styleOf(boxOfCells(cells))}
        />
      ))}
      {things.map((thing) => (
        <div
          key={`${thing.list} ${thing.index} ${thing.part}`}
          role="img"
          aria-label={thingName({ scenario, pack }, thing, words)}
          data-thing={thing.list}
          style={styleOf(boxOfCells(cellsOfThing(thing, pack)))}
        />
      ))}
    </MirrorLayer>
  );
});
