import { useSyncExternalStore } from 'react';
import { z } from 'zod';
import { keepPlace, recallPlace } from '../app/place.ts';
import type { Shell } from '../app/shell.ts';

/** It outlives the editor's page, so that a game played from a draft comes back to it. */
let openId: string | null = recallPlace('draft', z.string()) ?? null;
const listeners = new Set<() => void>();

function setOpen(id: string | null): void {
  openId = id;
  keepPlace('draft', id);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useOpenDraftId = (): string | null => useSyncExternalStore(subscribe, () => openId);

export function openDraft({ go }: Pick<Shell, 'go'>, id: string): void {
  setOpen(id);
  go('editor');
}

export const closeDraft = (): void => setOpen(null);
