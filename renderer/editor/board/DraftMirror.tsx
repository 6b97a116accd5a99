import { memo, type ReactNode } from 'react';
import { planOf } from '../../../shared/dungeon/authoring/editor/layers.ts';
import { MARGIN } from '../../../shared/dungeon/authoring/editor/motion.ts';
import { cellsOfThing, thingsOf } from '../../../shared/dungeon/authoring/editor/things.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import type { Camera } from '../../board/camera/camera.ts';
import { boxOfCells } from '../../board/geometry.ts';
import { MirrorLayer, styleOf } from '../../board/overlay/MirrorLayer.tsx';
import { useWords } from '../../locales/language.tsx';
import { thingName } from '../naming.ts';

interface Props {
  scenario: Scenario;
  pack: Pack;
  camera: Camera;
}

/** The draft's tiles and things, as unseen elements in their places, for screen readers. */
export const DraftMirror = memo(function DraftMirror({ scenario, pack, camera }: Props): ReactNode {
  const words = useWords();
  return (
    <MirrorLayer camera={camera}>
      <div data-first-space style={styleOf({ x: MARGIN, y: MARGIN, width: 1, height: 1 })} />
      {planOf(scenario).tiles.map(({ key, spec, cells }) => (
        <div
          key={key}
          role="img"
          aria-label={words.text(spec.name)}
          data-tile={key}
          style={styleOf(boxOfCells(cells))}
        />
      ))}
      {thingsOf(scenario).map((thing) => (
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
