import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { declareWords } from '../../locales/board.ts';
import { useWords } from '../../locales/language.tsx';
import { type Choice, choicesOf } from '../offers/choices.ts';
import { OfferSummary } from './OfferSummary.tsx';

interface OfferEntryProps {
  offer: Offer;
  view: DungeonView;
  onPreview(offer: Offer): void;
  onChoose(choice: Choice): void;
}

/** One offer in the board's menu: a button, or a row of the actions that would allow it. */
export function OfferEntry({ offer, view, onPreview, onChoose }: OfferEntryProps): ReactNode {
  const { t, say } = useWords();
  const hintId = useId();
  const choices = choicesOf(offer);
  const [explained, explain] = useState(choices[0]?.declare);

  const buttonFor = (choice: Choice): ComponentProps<'button'> & Record<`data-${string}`, unknown> => ({
    'data-command': choice.command.type,
    'data-declare': choice.declare,
    'data-order': choice.command.type === 'order' ? choice.command.order : undefined,
    'data-area': choice.command.type === 'attack' ? choice.command.area : undefined,
    onClick: () => onChoose(choice),
    onPointerMove: ({ currentTarget }) => currentTarget.focus({ preventScroll: true }),
    onFocus() {
      explain(choice.declare);
      onPreview(offer);
    },
  });

  if (!explained) {
    return choices.map((choice) => (
      <div key={choice.command.type} className="board-entry">
        <button type="button" {...buttonFor(choice)}>
          <OfferSummary offer={offer} view={view} />
        </button>
      </div>
    ));
  }
  return (
    <fieldset className="board-entry" aria-label={say(offer.label)}>
      <OfferSummary offer={offer} view={view} />
      <div className="board-actions">
        {choices.map((choice) => (
          <button key={choice.declare} type="button" aria-describedby={hintId} {...buttonFor(choice)}>
            {choice.declare && t(declareWords[choice.declare].name)}
          </button>
        ))}
      </div>
      <small id={hintId} className="board-hint">
        {t(declareWords[explained].gives)}
      </small>
    </fieldset>
  );
}
