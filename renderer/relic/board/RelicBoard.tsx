import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { byId } from '../../../shared/relic/content/lookup.ts';
import { gap, type Point } from '../../board/geometry.ts';
import { DRAG_THRESHOLD, useSurface } from '../../board/input/useSurface.ts';
import { useStage } from '../../board/useStage.ts';
import { useWords } from '../../locales/language.tsx';
import { usePings } from '../../seats/usePings.ts';
import { buttonOf, LEFT_BUTTON } from '../../ui/mouse.ts';
import { useRelic } from '../table/relic-context.ts';
import type { SharedPlay } from '../table/useSharedPlay.tsx';
import { Mirror } from './Mirror.tsx';
import { SpaceTip } from './SpaceTip.tsx';
import type { Marker, RelicScene } from './scene.ts';

const PING_MS = 2000;

/** The latest space that someone has pointed out, for a moment. */
function useMarker(): [Marker | null, (space: string) => void] {
  const { pings, ping } = usePings();
  const [marker, setMarker] = useState<Marker | null>(null);
  const latest = pings.at(-1);
  useEffect(() => {
    if (!latest) return;
    setMarker({ space: String(latest.place), colour: latest.colour ?? '#fff' });
    const timer = setTimeout(() => setMarker(null), PING_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  return [marker, ping];
}

export function RelicBoard({ scene, onPoint, pointers }: { scene: RelicScene } & SharedPlay): ReactNode {
  const { language } = useWords();
  const { view, choose, pointed, point } = useRelic();
  const surface = useRef<HTMLDivElement>(null);
  const press = useRef<{ button: number; start: Point; last: Point; isDrag: boolean } | null>(null);
  const [isTouched, setTouched] = useState(false);
  const [marker, ping] = useMarker();
  const drawn = useStage(surface, scene);
  useLayoutEffect(() => scene.mark(language, pointed, marker), [scene, language, pointed, marker]);

  /** A finger cannot hover, so its first tap shows a space and its second goes there. */
  function click(event: PointerEvent, button: number, space: string | null): void {
    const offer = view.offers.find((each) => each.space === space);
    const isTouch = event.pointerType === 'touch';
    setTouched(isTouch);
    if (space && (event.altKey || button !== LEFT_BUTTON)) ping(space);
    else if (offer && (!isTouch || pointed === space)) choose(offer);
    else point(isTouch && pointed === space ? null : space);
  }

  function onPointer(event: PointerEvent, at: Point): void {
    const held = press.current;
    if (event.type === 'pointerdown') {
      press.current = { button: buttonOf(event), start: at, last: at, isDrag: false };
      scene.skip();
    } else if (event.type === 'pointermove' && held) {
      held.isDrag ||= gap(held.start, at) > DRAG_THRESHOLD;
      if (!held.isDrag) return;
      scene.camera.pan(held.last.x - at.x, held.last.y - at.y);
      held.last = at;
      point(null);
    } else if (event.type === 'pointermove') {
      point(scene.spaceAt(at));
      onPoint(scene.spaceAt(at));
    } else {
      press.current = null;
      if (event.type === 'pointerup' && held && !held.isDrag) click(event, held.button, scene.spaceAt(at));
      else if (event.pointerType !== 'touch') point(null);
    }
  }

  useSurface(surface, scene.camera, {
    onPointer,
    onPinch() {
      press.current = null;
    },
  });

  const offer = view.offers.find(({ space }) => space === pointed);
  return (
    <div className="relic-board" data-drawn={drawn === view}>
      <div ref={surface} className="relic-surface" data-clickable={offer !== undefined} />
      {pointers}
      <Mirror scene={scene} />
      {pointed && (
        <SpaceTip
          space={byId(view.spaces, pointed)}
          camera={scene.camera}
          offer={offer}
          isTouched={isTouched}
        />
      )}
    </div>
  );
}
