import type { ReactNode } from 'react';
import type { Consent } from '../../host/useTable.ts';
import { consentWords } from '../../locales/dialogs.ts';
import { useWords } from '../../locales/language.tsx';
import { Confirm } from '../../ui/Modal.tsx';

interface Props {
  consent: Consent;
  onAgree(): void;
  onClose(): void;
}

export function ConsentDialog({ consent, onAgree, onClose }: Props): ReactNode {
  const { t } = useWords();
  return (
    <Confirm
      className="consent"
      icon="shaking-hands"
      title={t(consentWords.title, consent)}
      verb={t(consentWords.agree, consent)}
      decline={t(consentWords.decline)}
      onConfirm={onAgree}
      onClose={onClose}
    >
      {t(consentWords.text, consent)}
    </Confirm>
  );
}
