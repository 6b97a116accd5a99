import { type ReactNode, useState } from 'react';
import { useWords } from '../../locales/language.tsx';
import { liveWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import { CurtainWarning } from '../play/Curtain.tsx';
import { usePlay } from '../play/play-context.ts';

/** The editor shows every secret, so the curtain goes up first. */
export function EditMapButton({ onEdit }: { onEdit(): void }): ReactNode {
  const { t } = useWords();
  const { view, takeSeat } = usePlay();
  const [warning, setWarning] = useState(false);

  function raiseAndEdit(): void {
    takeSeat('overlord');
    onEdit();
  }

  return (
    <>
      <Button
        data-tool="editMap"
        className="button-small"
        icon="pencil-ruler"
        onClick={() => (view.seesSecrets ? onEdit() : setWarning(true))}
      >
        {t(liveWords.open)}
      </Button>
      {warning && <CurtainWarning onConfirm={raiseAndEdit} onClose={() => setWarning(false)} />}
    </>
  );
}
