import { type ReactNode, useRef, useState } from 'react';
import { appWords } from '../../locales/app.ts';
import { useWords } from '../../locales/language.tsx';
import { formWords } from '../../locales/paper.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Modal } from '../../ui/Modal.tsx';

interface Props {
  title: string;
  icon: string;
  className: string;
  verb: string;
  /** Something has been entered, which a stray click or key must not throw away. */
  isTouched: boolean;
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

/** A form in a dialog. Its button leads to the first refused field for as long as there is one. */
export function FormDialog({ verb, isTouched, onSubmit, onClose, children, ...frame }: Props): ReactNode {
  const { t } = useWords();
  const fields = useRef<HTMLDivElement>(null);
  const [leaving, setLeaving] = useState(false);

  function submit(): void {
    const refused = fields.current?.querySelector<HTMLElement>('[aria-invalid="true"], .field-fault');
    if (refused) refused.focus();
    else onSubmit();
  }

  if (leaving) {
    return (
      <Confirm
        danger
        title={t(formWords.discardTitle)}
        icon="trash-can"
        verb={t(formWords.discard)}
        decline={t(formWords.keepEditing)}
        onConfirm={onClose}
        onClose={() => setLeaving(false)}
      >
        {t(formWords.discardText)}
      </Confirm>
    );
  }
  const actions = (
    <>
      <Button data-decline onClick={onClose}>
        {t(appWords.cancel)}
      </Button>
      <Button data-submit tone="primary" onClick={submit}>
        {verb}
      </Button>
    </>
  );
  return (
    <Modal {...frame} actions={actions} onClose={() => (isTouched ? setLeaving(true) : onClose())}>
      <div ref={fields} className="paper-form">
        {children}
      </div>
    </Modal>
  );
}
