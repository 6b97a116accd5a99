import { useEffect, useState } from 'react';
import { DraftChecker } from '../../shared/dungeon/authoring/editor/checking/draft-checker.ts';
import type { Finding } from '../../shared/dungeon/authoring/editor/findings.ts';
import { isError } from '../../shared/files/problem.ts';
import type { Desk } from './desk.ts';

/** The checks wait for a pause in the drawing or the typing. */
const PAUSE_MS = 150;

export interface Findings {
  list: Finding[];
  /** They are those of the draft as it now stands. */
  areCurrent: boolean;
  hasErrors: boolean;
}

export function useFindings({ scenario, pack }: Desk): Findings {
  const [checker] = useState(() => new DraftChecker());
  const [checked, setChecked] = useState(() => ({ scenario, list: checker.findingsOf(scenario, pack) }));
  const areCurrent = checked.scenario === scenario;
  useEffect(() => {
    if (areCurrent) return;
    const timer = setTimeout(
      () => setChecked({ scenario, list: checker.findingsOf(scenario, pack) }),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [checker, scenario, pack, areCurrent]);
  return { list: checked.list, areCurrent, hasErrors: checked.list.some(isError) };
}
