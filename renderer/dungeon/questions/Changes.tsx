import type { ReactNode } from 'react';
import type { Message } from '../../../shared/core/message.ts';
import { useWords } from '../../locales/language.tsx';

/** What an answer would change, in one line. */
export function Changes({ changes = [] }: { changes: readonly Message[] | undefined }): ReactNode {
  const { say } = useWords();
  return changes.length > 0 && <span className="changes">{changes.map(say).join(' · ')}</span>;
}
