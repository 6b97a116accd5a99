import type { ReactNode } from 'react';
import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { KeyedButton, type KeyedButtonProps } from '../../ui/KeyedButton.tsx';
import { Tip } from '../../ui/Tip.tsx';
import { usePlay } from '../play/play-context.ts';
import { offerAttributes } from './offers.ts';
import { usePointing } from './usePointing.ts';

interface Props extends Partial<KeyedButtonProps> {
  offer: Offer;
  /** Writes the offer's detail under its label, and not in a tip. */
  detailed?: boolean;
}

/** An offer as a button. Refused, it is greyed and says why. `children` replace its icon and label. */
export function OfferButton({ offer, detailed = false, children, ...rest }: Props): ReactNode {
  const { say } = useWords();
  const { take } = usePlay();
  const pointing = usePointing(offer);
  const { label, detail, icon, refusal } = offer;
  const tipDetail = detailed ? undefined : detail;
  const tip = (tipDetail || refusal) && (
    <>
      <b>{say(label)}</b>
      {tipDetail && <p>{say(tipDetail)}</p>}
      {refusal && (
        <p className="refused">
          <Said message={refusal} />
        </p>
      )}
    </>
  );
  return (
    <Tip content={tip} interactive={refusal !== undefined}>
      <KeyedButton
        icon={children ? undefined : icon}
        onClick={() => take(offer)}
        {...offerAttributes(offer)}
        {...pointing}
        {...rest}
      >
        {children ?? (
          <span className="offer-words">
            {say(label)}
            {detailed && detail && <small>{say(detail)}</small>}
          </span>
        )}
      </KeyedButton>
    </Tip>
  );
}
