import { type ReactNode, useState } from 'react';
import { useWords } from '../locales/language.tsx';
import { inviteWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';

/** The newer clipboard API needs HTTPS or a permission, and this page may have neither. */
function copy(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

export function CopyButton({ text }: { text: string }): ReactNode {
  const { t } = useWords();
  const [isCopied, setCopied] = useState(false);
  return (
    <Button data-copy icon={isCopied ? 'check-mark' : 'linked-rings'} onClick={() => setCopied(copy(text))}>
      {t(isCopied ? inviteWords.copied : inviteWords.copy)}
    </Button>
  );
}
