import { type ReactNode, useState } from 'react';
import type { Offer } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicQuestionWords, relicTableWords } from '../../locales/relic.ts';
import { Icon } from '../../ui/Icon.tsx';
import { KeyedButton, type KeyedButtonProps } from '../../ui/KeyedButton.tsx';
import { Confirm } from '../../ui/Modal.tsx';
import { useRelic } from '../table/relic-context.ts';
import { isFinal } from './offers.ts';

interface Props extends Omit<KeyedButtonProps, 'onClick'> {
  offer: Offer;
}

/** Its words are its children, or else the offer's label. */
export function OfferButton({ offer, children, ...rest }: Props): ReactNode {
  const { t, say } = useWords();
  const { view, choose, point } = useRelic();
  const [isConfirming, setConfirming] = useState(false);
  const { id, kind, label, odds, space } = offer;
  const isAdvised = view.lesson?.advice === id && view.offers.length > 1;
  return (
    <>
      <KeyedButton
        data-offer={id}
        data-kind={kind}
        data-advised={view.lesson?.advice === id}
        onClick={() => (isFinal(view, offer) ? setConfirming(true) : choose(offer))}
        onPointerEnter={({ pointerType }) => space && pointerType === 'mouse' && point(space)}
        onPointerLeave={() => space && point(null)}
        {...rest}
      >
        {isAdvised && (
          <span className="relic-advised" role="img" aria-label={t(relicQuestionWords.advised)}>
            <Icon name="round-star" />
          </span>
        )}
        {children ?? say(label)}
        {odds !== undefined && kind !== 'evade' && (
          <span className="relic-odds">{t(relicTableWords.percent, { odds })}</span>
        )}
      </KeyedButton>
      {isConfirming && (
        <Confirm
          danger
          icon="tombstone"
          title={say(label)}
          verb={say(label)}
          onConfirm={() => choose(offer)}
          onClose={() => setConfirming(false)}
        >
          {t(relicQuestionWords.finalText)}
        </Confirm>
      )}
    </>
  );
}
