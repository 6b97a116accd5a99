import { type ReactNode, useState } from 'react';
import { SettingsDialog } from '../../app/SettingsDialog.tsx';
import { useShell } from '../../app/shell.ts';
import type { TableControls } from '../../host/useTable.ts';
import { MissedDialog } from '../../seats/MissedDialog.tsx';
import { Proposals } from '../../seats/Proposals.tsx';
import { usePlay } from '../play/play-context.ts';
import type { Narration } from '../play/useNarration.ts';
import { OptionsForm } from '../setup/OptionsForm.tsx';
import { ConsentDialog } from './ConsentDialog.tsx';
import { missedLines } from './missed-lines.tsx';
import { RecapDialog } from './RecapDialog.tsx';
import { StoryDialog } from './StoryDialog.tsx';

/** What the table itself lays before the players: a recap, a story, a request for consent, the options. */
export function TableDialogs({
  table,
  narration,
}: {
  table: TableControls;
  narration: Narration;
}): ReactNode {
  const { dialog } = useShell();
  const { view, send } = usePlay();
  const { snapshot, consent } = table;
  const [recapping, setRecapping] = useState(snapshot.cause === 'opened' && !view.result);

  /** The host may be behind the curtain, whose seat cannot speak for the heroes. */
  function retreat(): void {
    table.takeSeat('table');
    table.interject({ type: 'retreat' });
  }

  return (
    <>
      {recapping && <RecapDialog log={snapshot.log} onClose={() => setRecapping(false)} />}
      {narration.stories && <StoryDialog stories={narration.stories} onClose={narration.dismiss} />}
      <MissedDialog snapshot={snapshot} tell={missedLines} />
      <Proposals deeds={{ undo: () => table.undo(false), retreat }} />
      {consent && (
        <ConsentDialog consent={consent} onAgree={() => table.undo(true)} onClose={table.withdrawUndo} />
      )}
      {dialog === 'settings' && (
        <SettingsDialog>
          {view.hosts && (
            <OptionsForm
              options={view.options}
              onChange={(options) => send({ type: 'setOptions', options })}
            />
          )}
        </SettingsDialog>
      )}
    </>
  );
}
