import { type ReactNode, useCallback, useRef, useState } from 'react';
import type { Language } from '../../shared/core/text.ts';
import type { MenuAction, ReplyOf, TableSnapshot } from '../../shared/protocol.ts';
import { Home } from '../home/Home.tsx';
import { host } from '../host/host.ts';
import { latest } from '../host/notices.ts';
import { useLatest, useNotice } from '../host/useNotice.ts';
import { RuleContext } from '../locales/language.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import '../seats/chat-lines.ts';
import { saveOwnLanguage } from '../seats/own-language.ts';
import { SeatRequests } from '../seats/SeatRequests.tsx';
import { WaitingRoom } from '../seats/WaitingRoom.tsx';
import { positioned } from '../ui/positioned.ts';
import { useKeyDown } from '../ui/useKeyDown.ts';
import { FEATURES, type Feature } from './features.ts';
import { later } from './later.tsx';
import { usePlace } from './place.ts';
import { type AppDialog, type Page, pageSchema, type Shell, ShellContext } from './shell.ts';
import { Toast } from './Toast.tsx';
import { useComfort } from './useComfort.ts';

const SavedGames = later(async () => (await import('../home/SavedGames.tsx')).SavedGames);
const SettingsDialog = later(async () => (await import('./SettingsDialog.tsx')).SettingsDialog);
const CreditsDialog = later(async () => (await import('./CreditsDialog.tsx')).CreditsDialog);
const RulesDialog = later(async () => (await import('../dungeon/rules/RulesDialog.tsx')).RulesDialog);
const ScreensDialog = later(async () => (await import('../seats/ScreensDialog.tsx')).ScreensDialog);

const PAGES: Feature['pages'] = Object.assign({ saves: SavedGames }, ...FEATURES.map(({ pages }) => pages));
const TABLES: NonNullable<Feature['tables']> = Object.assign({}, ...FEATURES.map(({ tables }) => tables));
const OVERLAYS = FEATURES.flatMap(({ overlay }) => overlay ?? []);
const GUEST_TOWN = FEATURES.find(({ guestTown }) => guestTown)?.guestTown;
/** The pages that start a game and expect its players back. */
const PAGES_RETURNED_TO: readonly Page[] = ['editor', 'campaign'];
const PAGE_BY_MENU: Partial<Record<MenuAction, Page>> = {
  home: 'home',
  newGame: 'new-game',
  savedGames: 'saves',
};
const DIALOG_BY_MENU: Partial<Record<MenuAction, AppDialog>> = {
  settings: 'settings',
  screens: 'screens',
  rules: 'rules',
  about: 'credits',
};

interface Props {
  start: ReplyOf<'app.start'>;
  onLanguage(language: Language): void;
  onFailure(error: unknown): void;
}

/** Shows a page or the open table, under the dialogs and the toast that all of them share. */
export function Screens({ start, onLanguage, onFailure }: Props): ReactNode {
  const [page, setPage] = usePlace('page', pageSchema, 'home');
  const [entered, setTable] = useState<TableSnapshot | null>(start.table);
  const isHost = start.screen === 'host';
  // Any other screen is at whichever table the host seats it at.
  const followed = useLatest('table', !isHost)?.table ?? null;
  const table = isHost ? entered : followed;
  const town = useLatest('town', !isHost)?.town;
  const [dialog, setDialog] = useState<AppDialog | null>(null);
  const [ruleId, setRuleId] = useState<string | null>(null);
  // A guest who was away is told what became of their parts before this is first drawn.
  const [refusal, setRefusal] = useState(() => (isHost ? null : (latest('trouble')?.refusal ?? null)));
  const entering = useRef(false);

  const dismissToast = useCallback((): void => setRefusal(null), []);
  const openRule = useCallback((id: string): void => {
    setRuleId(id);
    setDialog('rules');
  }, []);
  const ask = useCallback<Shell['ask']>(
    async (route, payload) => {
      try {
        const reply = await host.request(route, payload);
        if (reply.ok) return reply.value;
        // The player has asked for that, and needs no telling.
        if (reply.refusal.key !== 'host.cancelled') setRefusal(reply.refusal);
      } catch (error) {
        onFailure(error);
      }
      return null;
    },
    [onFailure],
  );

  const shell: Shell = {
    screen: start.screen,
    ask,
    // A copy, so that the same refusal given twice starts its toast again.
    refuse: (message) => setRefusal({ ...message }),
    dismissToast,
    page,
    go(next) {
      if (!isHost) return;
      if (table) void ask('table.close', {});
      setTable(null);
      setDialog(null);
      setRefusal(null);
      setPage(next);
    },
    leave: () => shell.go(PAGES_RETURNED_TO.includes(page) ? page : 'home'),
    async enter(request) {
      // A double click must not create two games.
      if (entering.current) return;
      entering.current = true;
      setRefusal(null);
      setTable(await request());
      entering.current = false;
    },
    dialog,
    showDialog(next) {
      setRuleId(null);
      setDialog(next);
    },
    async setLanguage(language) {
      if (start.screen === 'guest') saveOwnLanguage(language);
      if (!isHost || (await ask('settings.set', { language }))) onLanguage(language);
    },
  };

  useComfort(shell);
  // A browser has no native menu to give this key.
  useKeyDown((chord, event) => {
    if (chord !== 'F1' || window.oubliette) return;
    event.preventDefault();
    shell.showDialog('rules');
  });
  useNotice((notice) => {
    if (notice.kind === 'trouble') setRefusal(notice.refusal);
    // A host in a browser has found its link again, and is told what is open now.
    if (notice.kind === 'table' && (notice.table?.cause ?? 'opened') === 'opened') setTable(notice.table);
    if (notice.kind !== 'menu') return;
    const nextPage = PAGE_BY_MENU[notice.action];
    const nextDialog = DIALOG_BY_MENU[notice.action];
    if (nextPage) shell.go(nextPage);
    if (nextDialog) shell.showDialog(nextDialog);
  });

  const CurrentPage = isHost ? (PAGES[page] ?? Home) : (town && GUEST_TOWN) || WaitingRoom;
  const CurrentTable = table && TABLES[table.game];
  const closeDialog = (): void => setDialog(null);
  return (
    <ShellContext value={shell}>
      <RuleContext value={openRule}>
        {CurrentTable ? <CurrentTable key={table.saveId} opened={table} /> : <CurrentPage />}
        {dialog === 'settings' && !table && <SettingsDialog />}
        {dialog === 'screens' && <ScreensDialog onClose={closeDialog} />}
        {isHost && dialog !== 'screens' && (table || page === 'campaign') && <SeatRequests />}
        {isHost && positioned(OVERLAYS).map(([position, Overlay]) => <Overlay key={position} />)}
        {dialog === 'rules' && (
          <RulesDialog game={table?.game ?? page} ruleId={ruleId} onClose={closeDialog} />
        )}
        {dialog === 'credits' && <CreditsDialog version={start.version} onClose={closeDialog} />}
        {isHost && <JobProgress className="floating card" />}
        {refusal && <Toast refusal={refusal} />}
      </RuleContext>
    </ShellContext>
  );
}
