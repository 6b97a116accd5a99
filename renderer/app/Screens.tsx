import { type ReactNode, useCallback, useRef, useState } from 'react';
import type { Message } from '../../shared/core/message.ts';
import type { Language } from '../../shared/core/text.ts';
import type { MenuAction, ReplyOf, TableSnapshot } from '../../shared/protocol.ts';
import { RulesDialog } from '../dungeon/rules/RulesDialog.tsx';
import { Home } from '../home/Home.tsx';
import { SavedGames } from '../home/SavedGames.tsx';
import { host } from '../host/host.ts';
import { useNotice } from '../host/useNotice.ts';
import { RuleContext } from '../locales/language.tsx';
import { CreditsDialog } from './CreditsDialog.tsx';
import { FEATURES, type Feature } from './features.ts';
import { SettingsDialog } from './SettingsDialog.tsx';
import { type AppDialog, type Page, type Shell, ShellContext } from './shell.ts';
import { Toast } from './Toast.tsx';

const PAGES: Feature['pages'] = Object.assign({ saves: SavedGames }, ...FEATURES.map(({ pages }) => pages));
const TABLES: NonNullable<Feature['tables']> = Object.assign({}, ...FEATURES.map(({ tables }) => tables));
const PAGE_BY_MENU: Partial<Record<MenuAction, Page>> = {
  home: 'home',
  newGame: 'new-game',
  savedGames: 'saves',
};
const DIALOG_BY_MENU: Partial<Record<MenuAction, AppDialog>> = {
  settings: 'settings',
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
  const [page, setPage] = useState<Page>('home');
  const [table, setTable] = useState<TableSnapshot | null>(start.table);
  const [dialog, setDialog] = useState<AppDialog | null>(null);
  const [ruleId, setRuleId] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Message | null>(null);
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
        setRefusal(reply.refusal);
      } catch (error) {
        onFailure(error);
      }
      return null;
    },
    [onFailure],
  );

  const shell: Shell = {
    ask,
    // A copy, so that the same refusal given twice starts its toast again.
    refuse: (message) => setRefusal({ ...message }),
    dismissToast,
    page,
    go(next) {
      if (table) void ask('table.close', {});
      setTable(null);
      setDialog(null);
      setRefusal(null);
      setPage(next);
    },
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
      const settings = await ask('settings.set', { language });
      if (settings) onLanguage(settings.language);
    },
  };

  useNotice((notice) => {
    if (notice.kind !== 'menu') return;
    const nextPage = PAGE_BY_MENU[notice.action];
    const nextDialog = DIALOG_BY_MENU[notice.action];
    if (nextPage) shell.go(nextPage);
    if (nextDialog) shell.showDialog(nextDialog);
  });

  const CurrentPage = PAGES[page] ?? Home;
  const CurrentTable = table && TABLES[table.game];
  const closeDialog = (): void => setDialog(null);
  return (
    <ShellContext value={shell}>
      <RuleContext value={openRule}>
        {CurrentTable ? <CurrentTable key={table.saveId} opened={table} /> : <CurrentPage />}
        {dialog === 'settings' && !table && <SettingsDialog />}
        {dialog === 'rules' && <RulesDialog ruleId={ruleId} onClose={closeDialog} />}
        {dialog === 'credits' && <CreditsDialog version={start.version} onClose={closeDialog} />}
        {refusal && <Toast refusal={refusal} />}
      </RuleContext>
    </ShellContext>
  );
}
