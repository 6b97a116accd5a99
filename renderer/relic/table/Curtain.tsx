import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { PlayerView, RelicView } from '../../../shared/relic/view/schema.ts';
import { useShell } from '../../app/shell.ts';
import type { TableControls } from '../../host/useTable.ts';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords } from '../../locales/relic.ts';
import { KeyedButton } from '../../ui/KeyedButton.tsx';
import { Confirm } from '../../ui/Modal.tsx';
import { useRelic } from './relic-context.ts';

function useLowering(table: TableControls): () => void {
  const { screen } = useShell();
  return () => table.takeSeat(screen === 'audience' ? 'screen' : 'table');
}

/** The curtain falls by itself once the decision is someone else's. */
export function useCurtainFall(table: TableControls, { curtain, question }: RelicView): void {
  const lower = useEffectEvent(useLowering(table));
  const isOver = curtain !== null && question?.who !== curtain;
  useEffect(() => {
    if (isOver) lower();
  }, [isOver]);
}

/** A hand is not even asked of the host until the others have been warned. */
export function CurtainButton({ table, player }: { table: TableControls; player: PlayerView }): ReactNode {
  const { t } = useWords();
  const { view } = useRelic();
  const [warning, setWarning] = useState(false);
  const lower = useLowering(table);
  const isRaised = view.curtain !== null;
  return (
    <>
      <KeyedButton
        data-curtain
        chord="H"
        tone={view.offers.length === 0 ? 'primary' : 'plain'}
        icon="semi-closed-eye"
        aria-pressed={isRaised}
        onClick={() => (isRaised ? lower() : setWarning(true))}
      >
        {t(isRaised ? relicTableWords.hideHand : relicTableWords.showHand)}
      </KeyedButton>
      {warning && (
        <Confirm
          className="relic-curtain"
          icon="blindfold"
          title={t(relicTableWords.curtainTitle, { who: player.name })}
          verb={t(relicTableWords.showHand)}
          onConfirm={() => table.takeSeat(`curtain:${player.id}`)}
          onClose={() => setWarning(false)}
        >
          {t(relicTableWords.curtainText)}
        </Confirm>
      )}
    </>
  );
}
