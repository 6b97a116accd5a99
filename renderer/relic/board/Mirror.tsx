import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Camera } from '../../board/camera/camera.ts';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords, relicTierWords } from '../../locales/relic.ts';
import { useRelic } from '../table/relic-context.ts';
import { spacesIn } from './scene.ts';

/** Pixels to a space, before the camera's scale. */
const UNIT = 100;

/** Repeats each space as an unseen, labelled button over its picture, for the keyboard and for screen readers. */
export function Mirror({ camera }: { camera: Camera }): ReactNode {
  const { t, text } = useWords();
  const { view, choose, point } = useRelic();
  const layer = useRef<HTMLFieldSetElement>(null);

  useLayoutEffect(() => {
    const follow = (): void => {
      const { x, y } = camera.toScreen({ x: 0, y: 0 });
      layer.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${camera.zoom / UNIT})`);
    };
    follow();
    return camera.subscribe(follow);
  }, [camera]);

  return (
    <fieldset ref={layer} className="relic-mirror" aria-label={t(relicTableWords.board)}>
      {spacesIn(view).map(({ id, name, tier, box }) => {
        const offer = view.offers.find(({ space }) => space === id);
        const cards = (view.lying[id] ?? []).flatMap((card) => view.cards[card]?.name ?? []);
        const players = view.players.filter(({ space }) => space === id).map((player) => player.name);
        const label = [name, relicTierWords[tier], ...players, ...cards].map(text).join(', ');
        return (
          <button
            key={id}
            type="button"
            data-space={id}
            data-lit={offer !== undefined}
            aria-label={label}
            aria-disabled={!offer}
            style={{
              left: box.x * UNIT,
              top: box.y * UNIT,
              width: box.width * UNIT,
              height: box.height * UNIT,
            }}
            onFocus={() => point(id)}
            onBlur={() => point(null)}
            onClick={() => offer && choose(offer)}
          />
        );
      })}
    </fieldset>
  );
}
