import type { ReactNode } from 'react';
import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { actionWords, questionWords } from '../../locales/play.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { declaring } from '../offers/offers.ts';
import { usePlay } from '../play/play-context.ts';

/** For a deed that more than one action allows, before any is declared. */
export function DeclareDialog({ offer, onClose }: { offer: Offer; onClose(): void }): ReactNode {
  const { t, say } = useWords();
  const { view, send } = usePlay();
  return (
    <Modal title={say(offer.label)} onClose={onClose}>
      <p>{t(questionWords.declareTitle)}</p>
      <div className="choices declarations" data-question="declare" data-topic="declare">
        {offer.needs?.map((action, index) => {
          const declaration = view.offers.find(
            ({ command }) => command.type === 'declare' && command.action === action,
          );
          return (
            <Button
              key={action}
              data-action={action}
              data-autofocus={index === 0 || undefined}
              tone={index === 0 ? 'primary' : 'plain'}
              icon={declaration?.icon}
              onClick={() => send(declaring(offer.command, action))}
            >
              <span className="offer-words">
                {declaration ? say(declaration.label) : t(actionWords[action])}
                {declaration?.detail && <small>{say(declaration.detail)}</small>}
              </span>
            </Button>
          );
        })}
      </div>
    </Modal>
  );
}
