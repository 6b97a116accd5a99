import { type ReactNode, useState } from 'react';
import type { TableOptions } from '../../../shared/relic/setup.ts';
import { SettingsDialog } from '../../app/SettingsDialog.tsx';
import { useShell } from '../../app/shell.ts';
import type { TableControls } from '../../host/useTable.ts';
import { appWords } from '../../locales/app.ts';
import { consentWords } from '../../locales/dialogs.ts';
import { useWords } from '../../locales/language.tsx';
import { relicSetupWords, relicTableWords as words } from '../../locales/relic.ts';
import { MissedDialog } from '../../seats/MissedDialog.tsx';
import { Proposals } from '../../seats/Proposals.tsx';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Modal } from '../../ui/Modal.tsx';
import { StrengthChoice, TableOptionsForm } from '../setup/TableOptionsForm.tsx';
import { LogLines } from './Log.tsx';
import { useRelic } from './relic-context.ts';

const RECAP_STEPS = 6;

/** What the table itself lays before the players: a recap, a request for consent, the settings. */
export function TableDialogs({ table }: { table: TableControls }): ReactNode {
  const { t } = useWords();
  const { dialog, screen } = useShell();
  const { result, options, players } = useRelic().view;
  const { snapshot, consent } = table;
  const [recapping, setRecapping] = useState(snapshot.cause === 'opened' && screen === 'host' && !result);
  const chosen = (['nemesis', 'halls', 'sanctuary'] as const).filter((option) => options[option]);
  const reading = options.reading === 'aid' ? relicSetupWords.byAid : relicSetupWords.published;
  const change = (changes: TableOptions): void =>
    void table.interject({ type: 'setOptions', options: changes });
  const resume = (
    <Button data-autofocus data-resume tone="primary" onClick={() => setRecapping(false)}>
      {t(words.resume)}
    </Button>
  );
  return (
    <>
      {recapping && (
        <Modal title={t(words.recap)} icon="radar-sweep" actions={resume} onClose={() => setRecapping(false)}>
          <LogLines log={snapshot.log.slice(-RECAP_STEPS)} />
        </Modal>
      )}
      <MissedDialog snapshot={snapshot} tell={(log) => <LogLines log={log} />} />
      <Proposals deeds={{ undo: () => table.undo(false) }} />
      {consent && (
        <Confirm
          icon="shaking-hands"
          title={t(consentWords.title, consent)}
          verb={t(words.agree)}
          onConfirm={() => table.undo(true)}
          onClose={table.withdrawUndo}
        >
          {t(words.consentText)}
        </Confirm>
      )}
      {dialog === 'settings' && (
        <SettingsDialog>
          <h3 className="caption">{t(appWords.tableOptions)}</h3>
          <p>
            {[relicSetupWords.title, ...chosen.map((option) => relicSetupWords[option]), reading]
              .map((name) => t(name))
              .join(' · ')}
          </p>
          {snapshot.seat === 'table' && !result && (
            <>
              <TableOptionsForm options={options} onChange={change} />
              {players.some(({ bot }) => bot) && <StrengthChoice options={options} onChange={change} />}
            </>
          )}
        </SettingsDialog>
      )}
    </>
  );
}
