import type { ReactNode } from 'react';
import type { Offer } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords } from '../../locales/relic.ts';
import { KeyedButton, type KeyedButtonProps } from '../../ui/KeyedButton.tsx';
import { useRelic } from './relic-context.ts';

export function OfferButton({
  offer,
  ...rest
}: { offer: Offer } & Omit<KeyedButtonProps, 'onClick'>): ReactNode {
  const { t, say } = useWords();
  const { choose, point } = useRelic();
  const { id, kind, label, odds, space } = offer;
  return (
    <KeyedButton
      data-offer={id}
      data-kind={kind}
      onClick={() => choose(offer)}
      onPointerEnter={({ pointerType }) => space && pointerType === 'mouse' && point(space)}
      onPointerLeave={() => space && point(null)}
      {...rest}
    >
      {say(label)}
      {odds !== undefined && kind !== 'evade' && (
        <span className="relic-odds">{t(relicTableWords.percent, { odds })}</span>
      )}
    </KeyedButton>
  );
}
