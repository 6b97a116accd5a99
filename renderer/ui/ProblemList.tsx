import type { ReactNode } from 'react';
import { useWords } from '../locales/language.tsx';
import { severityWords } from '../locales/packs.ts';
import { positioned } from './positioned.ts';

interface Props {
  problems: readonly { severity: 'error' | 'warning'; message: string }[];
}

/** What is wrong with a file, as the host has worded it. */
export function ProblemList({ problems }: Props): ReactNode {
  const { t } = useWords();
  return (
    <ul className="problem-list stack">
      {positioned(problems).map(([position, { severity, message }]) => (
        <li key={position} data-severity={severity}>
          <b>{t(severityWords[severity])}</b> {message}
        </li>
      ))}
    </ul>
  );
}
