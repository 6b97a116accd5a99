import { createContext, useContext } from 'react';
import { z } from 'zod';
import type { Message } from '../../shared/core/message.ts';
import type { Language } from '../../shared/core/text.ts';
import type { ReplyOf, RequestOf, Route, TableSnapshot } from '../../shared/protocol.ts';
import type { ScreenKind } from '../../shared/routes/seats.ts';

export const pageSchema = z.enum([
  'home',
  'saves',
  'new-game',
  'campaign',
  'library',
  'import',
  'editor',
  'workshop',
  'relic',
]);
export type Page = z.infer<typeof pageSchema>;
export type AppDialog = 'settings' | 'screens' | 'rules' | 'credits';

/** What every screen may ask of the window around it. */
export interface Shell {
  /** Only the host's screen has pages, and routes other than the table's. */
  screen: ScreenKind;
  /** The host's reply, or null once its refusal has been shown to the player. */
  ask<Name extends Route>(route: Name, payload: RequestOf<Name>): Promise<ReplyOf<Name> | null>;
  refuse(refusal: Message): void;
  dismissToast(): void;
  /** Leaves the table, if one is open. */
  go(page: Page): void;
  /** Leaves the table for the editor or the campaign, if it was entered from there, and otherwise for home. */
  leave(): void;
  /** The page from which the open table was entered. */
  page: Page;
  /** Sits down at the table that a request answers with. */
  enter(request: () => Promise<TableSnapshot | null>): void;
  dialog: AppDialog | null;
  showDialog(dialog: AppDialog | null): void;
  setLanguage(language: Language): void;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('A screen was drawn outside the window’s shell.');
  return shell;
}
