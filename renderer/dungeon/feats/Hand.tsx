import type { ReactNode } from 'react';
import type { SheetView } from '../../../shared/dungeon/view/schema.ts';
import { featWords } from '../../locales/feats.ts';
import { useWords } from '../../locales/language.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Toggle } from '../../ui/Toggle.tsx';
import { OfferButton } from '../offers/OfferButton.tsx';
import { offersOfType } from '../offers/offers.ts';
import { usePlay } from '../play/play-context.ts';
import { isReaction } from '../questions/standing.ts';
import { FeatAsking, PlayWhenItApplies } from './FeatAsking.tsx';
import { FeatBack, FeatCard } from './FeatCard.tsx';
import { LookAtFeats } from './LookAtFeats.tsx';

/** A hero's feats, face up or face down. */
export function Hand({ sheet }: { sheet: SheetView }): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const { hand, backs, asked } = sheet.feats;
  if (backs.length === 0) return null;
  const offers = view.turn?.figureId === sheet.figureId ? offersOfType(view, 'playFeat') : [];
  return (
    <>
      <h3 className="caption">{t(featWords.title)}</h3>
      {hand ? (
        <div className="shelf" data-shelf="feats">
          {positioned(hand).map(([position, feat]) => {
            const offer = offers.find((each) => each.feat?.id === feat.id);
            return (
              <FeatCard key={position} feat={feat}>
                {offer && (
                  <OfferButton offer={offer} className="button-small">
                    {t(featWords.play)}
                  </OfferButton>
                )}
                {sheet.played && asked && isReaction(feat) && (
                  <PlayWhenItApplies figureId={sheet.figureId} feat={feat} />
                )}
              </FeatCard>
            );
          })}
        </div>
      ) : (
        <div className="wrap" data-shelf="feats">
          {positioned(backs).map(([position, deck]) => (
            <FeatBack key={position} deck={deck} />
          ))}
          <LookAtFeats />
        </div>
      )}
      {sheet.played && (
        <Toggle
          label={t(featWords.asked)}
          checked={asked}
          onChange={(next) => send({ type: 'setFeatsAsked', figureId: sheet.figureId, asked: next })}
        />
      )}
      {sheet.played && asked && <FeatAsking figureId={sheet.figureId} />}
    </>
  );
}
