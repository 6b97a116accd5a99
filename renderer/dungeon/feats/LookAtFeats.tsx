import { type ReactNode, useState } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { featWords } from '../../locales/feats.ts';
import { useWords } from '../../locales/language.tsx';
import { Button, type ButtonProps } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Modal.tsx';
import { usePlay } from '../play/play-context.ts';

/** A screen that the overlord can see too shows hands only behind the heroes' curtain. */
export const hasFeatCurtain = ({ seat, options }: DungeonView): boolean =>
  options.secretFeats && (seat === 'table' || seat === 'party');

/** The hands are not even asked of the host until the overlord has been warned. */
export function LookAtFeats({ children, ...button }: ButtonProps): ReactNode {
  const { t } = useWords();
  const { view, takeSeat } = usePlay();
  const [warning, setWarning] = useState(false);
  if (!hasFeatCurtain(view)) return null;
  return (
    <>
      <Button data-look-at-feats icon="card-pick" onClick={() => setWarning(true)} {...button}>
        <span className="offer-words">{children ?? t(featWords.look)}</span>
      </Button>
      {warning && (
        <Confirm
          className="curtain"
          icon="blindfold"
          title={t(featWords.curtainTitle)}
          verb={t(featWords.curtainConfirm)}
          onConfirm={() => takeSeat('heroes')}
          onClose={() => setWarning(false)}
        >
          {t(featWords.curtainText)}
        </Confirm>
      )}
    </>
  );
}
