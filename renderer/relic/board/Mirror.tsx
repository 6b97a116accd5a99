import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords, relicTierWords } from '../../locales/relic.ts';
import { useRelic } from '../table/relic-context.ts';
import { type RelicScene, spacesIn } from './scene.ts';
import { useSpaceKeys } from './useSpaceKeys.ts';

/** Pixels to a space, before the camera's scale. */
const UNIT = 100;

/** Repeats each space as an unseen, labelled button over its picture, for the keyboard and for screen readers. */
export function Mirror({ scene }: { scene: RelicScene }): ReactNode {
  const { camera } = scene;
  const { t, text } = useWords();
  const { view, choose, point } = useRelic();
  const layer = useRef<HTMLFieldSetElement>(null);
  useSpaceKeys(layer, scene, view);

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
        const cards = (view.lying[id] ?? [])
          .flatMap((card) => view.cards[card] ?? [])
          .map((card) => card.name);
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
            tabIndex={offer ? 0 : -1}
            style={{
              left: box.x * UNIT,
              top: box.y * UNIT,
              width: box.width * UNIT,
              height: box.height * UNIT,
            }}
            onFocus={() => point(id)}
            onBlur={() => point(null)}
            onClick={({ currentTarget }) => {
              if (!offer) return;
              // Left here, the focus would keep Space from the next question.
              currentTarget.blur();
              choose(offer);
            }}
          />
        );
      })}
    </fieldset>
  );
}
