import { Dialog } from 'radix-ui';
import { type ReactNode, useRef, useState } from 'react';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { Button, CloseButton } from './Button.tsx';
import { Icon } from './Icon.tsx';
import { JobProgress } from './JobProgress.tsx';

interface ModalProps {
  title: string;
  icon?: string;
  className?: string;
  /** Buttons for the foot of the dialog, in place of the cross in its corner. */
  actions?: ReactNode;
  onClose(): void;
  children: ReactNode;
}

export function Modal({ title, icon, className = '', actions, onClose, children }: ModalProps): ReactNode {
  const [opener] = useState(document.activeElement);
  const content = useRef<HTMLDivElement>(null);

  function focusOnOpen(event: Event): void {
    event.preventDefault();
    (content.current?.querySelector<HTMLElement>('[data-autofocus]') ?? content.current)?.focus();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        {/* Not Dialog.Overlay, whose scroll lock writes a style element that the CSP refuses. */}
        <div className="modal-backdrop">
          <Dialog.Content
            ref={content}
            className={`modal ${className}`}
            aria-describedby={undefined}
            onOpenAutoFocus={focusOnOpen}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <header className="modal-header">
              {icon && <Icon name={icon} />}
              <Dialog.Title>{title}</Dialog.Title>
              {!actions && <CloseButton onClick={onClose} />}
            </header>
            <div className="modal-body">{children}</div>
            <JobProgress />
            {actions && <footer className="modal-actions">{actions}</footer>}
          </Dialog.Content>
        </div>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

interface ConfirmProps {
  title: string;
  icon: string;
  /** The button that goes ahead. */
  verb: string;
  /** The button that does not. */
  decline?: string;
  className?: string;
  danger?: boolean;
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

export function Confirm({
  verb,
  decline,
  danger,
  onConfirm,
  onClose,
  children,
  ...frame
}: ConfirmProps): ReactNode {
  const { t } = useWords();
  function confirm(): void {
    onClose();
    onConfirm();
  }
  const actions = (
    <>
      <Button data-decline data-autofocus onClick={onClose}>
        {decline ?? t(appWords.cancel)}
      </Button>
      <Button data-confirm tone={danger ? 'danger' : 'primary'} onClick={confirm}>
        {verb}
      </Button>
    </>
  );
  return (
    <Modal {...frame} actions={actions} onClose={onClose}>
      <p>{children}</p>
    </Modal>
  );
}
