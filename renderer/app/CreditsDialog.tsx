import type { ReactNode } from 'react';
import { appWords, creditWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { Modal } from '../ui/Modal.tsx';

export function CreditsDialog({ version, onClose }: { version: string; onClose(): void }): ReactNode {
  const { t } = useWords();
  return (
    <Modal title={t(appWords.credits)} icon="quill-ink" onClose={onClose}>
      {Object.entries(creditWords).map(([id, { title, text }]) => (
        <section key={id} className="stack tight">
          <h3 className="caption">{t(title, { version })}</h3>
          <p>{t(text)}</p>
        </section>
      ))}
    </Modal>
  );
}
