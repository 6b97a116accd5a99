import { useEffect } from 'react';
import { useShell } from '../app/shell.ts';

/** The home screen may have been answered without the rules. Once it is on show, this has the host load them. */
export function useWakeHost(): void {
  const { ask } = useShell();
  // The benchmark reports the mark.
  useEffect(() => void ask('company.refresh', {}).then(() => performance.mark('host-awake')), [ask]);
}
