import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { MAX_PIN_LENGTH } from '../../../shared/dungeon/model/commands.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { appWords } from '../../locales/app.ts';
import { useWords } from '../../locales/language.tsx';
import { pinWords, refereeWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { usePlay } from '../play/play-context.ts';
import { useRuling } from './useRuling.ts';

/** Puts a pin on a space, or changes the one that is there. */
export function PinDialog({ at, onClose }: { at: Cell; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { pins, seesSecrets } = usePlay().view;
  const formId = useId();
  const pin = pins.find(({ cell }) => cell === at);
  const [label, setLabel] = useState(pin?.label ?? '');
  const [shown, setShown] = useState(pin?.shown ?? !seesSecrets);
  const rule = useRuling(onClose);

  function put(event: FormEvent): void {
    event.preventDefault();
    rule({ type: 'referee.setPin', at, label: label.trim(), shown });
  }

  const actions = (
    <>
      {pin && (
        <Button data-unpin onClick={() => rule({ type: 'referee.setPin', at, label: null, shown })}>
          {t(refereeWords.remove)}
        </Button>
      )}
      <Button onClick={onClose}>{t(appWords.cancel)}</Button>
      <Button data-confirm tone="primary" type="submit" form={formId} disabled={label.trim() === ''}>
        {t(pinWords.put)}
      </Button>
    </>
  );
  return (
    <Modal title={t(pinWords.title)} icon="position-marker" actions={actions} onClose={onClose}>
      <form id={formId} className="form" onSubmit={put}>
        <input
          className="input"
          data-autofocus
          aria-label={t(pinWords.label)}
          placeholder={t(pinWords.label)}
          maxLength={MAX_PIN_LENGTH}
          value={label}
          onChange={({ target }) => setLabel(target.value)}
        />
        {seesSecrets ? (
          <Toggle
            label={t(pinWords.shown)}
            detail={t(pinWords.shownDetail)}
            checked={shown}
            onChange={setShown}
          />
        ) : (
          <small>{t(pinWords.public)}</small>
        )}
      </form>
    </Modal>
  );
}
