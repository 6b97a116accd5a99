import { useRef, useState } from 'react';
import type { ReplyOf } from '../../../shared/protocol.ts';
import type { RelicPackFile } from '../../../shared/relic/packs/schema.ts';
import { useShell } from '../../app/shell.ts';

type Problems = ReplyOf<'relic.workshop.save'>;

export interface Drafting {
  draft: RelicPackFile;
  problems: Problems;
  isSaving: boolean;
  /** Changes with the same `subject` that follow one another closely, as typing does, are undone together. */
  change(next: RelicPackFile, subject?: string): void;
  undo: (() => void) | null;
  redo: (() => void) | null;
}

const ONE_EDIT_MS = 800;

/** The pack being worked on. Every change is sent to the host at once, and shown without waiting for it. */
export function useDraft(first: RelicPackFile, firstProblems: Problems): Drafting {
  const { ask } = useShell();
  const [{ draft, past, future }, setHistory] = useState({
    draft: first,
    past: [] as RelicPackFile[],
    future: [] as RelicPackFile[],
  });
  const [problems, setProblems] = useState(firstProblems);
  const [isSaving, setSaving] = useState(false);
  const unsent = useRef<RelicPackFile | null>(null);
  const lastEdit = useRef({ subject: '', at: 0 });

  /** One request at a time. Of the drafts that pile up meanwhile, only the last is sent. */
  async function send(next: RelicPackFile): Promise<void> {
    const isBusy = unsent.current !== null;
    unsent.current = next;
    if (isBusy) return;
    setSaving(true);
    for (let sent: RelicPackFile | null = null; sent !== unsent.current; ) {
      sent = unsent.current;
      const found = await ask('relic.workshop.save', { draft: sent });
      if (found) setProblems(found);
    }
    unsent.current = null;
    setSaving(false);
  }

  function show(next: RelicPackFile, before: RelicPackFile[], after: RelicPackFile[], subject = ''): void {
    lastEdit.current = { subject, at: performance.now() };
    setHistory({ draft: next, past: before, future: after });
    void send(next);
  }

  const [previous, following] = [past.at(-1), future.at(-1)];
  return {
    draft,
    problems,
    isSaving,
    change(next, subject) {
      const last = lastEdit.current;
      const goesOn = subject === last.subject && performance.now() - last.at < ONE_EDIT_MS;
      show(next, goesOn ? past : [...past, draft], [], subject);
    },
    undo: previous ? () => show(previous, past.slice(0, -1), [...future, draft]) : null,
    redo: following ? () => show(following, [...past, draft], future.slice(0, -1)) : null,
  };
}
