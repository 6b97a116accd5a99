import { type ReactNode, useEffect } from 'react';
import type { Message } from '../../shared/core/message.ts';
import { saveFile } from '../host/save-file.ts';
import { appWords } from '../locales/app.ts';
import { Said, useWords } from '../locales/language.tsx';
import { Button, CloseButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useShell } from './shell.ts';

const READING_MILLISECONDS = 8000;
const FAULTS = ['host.fault', 'host.otherFault'];

function ReportButton(): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  async function save(): Promise<void> {
    const report = await ask('table.report', {});
    if (report) saveFile('oubliette-report.json', new TextEncoder().encode(report.text));
  }
  return (
    <Button icon="save" onClick={save}>
      {t(appWords.saveReport)}
    </Button>
  );
}

/** Says why something was refused. A fault stays until it is closed, since it offers a report. */
export function Toast({ refusal }: { refusal: Message }): ReactNode {
  const { dismissToast } = useShell();
  useEffect(() => {
    if (FAULTS.includes(refusal.key)) return;
    const timer = setTimeout(dismissToast, READING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [refusal, dismissToast]);
  return (
    <div className="toast" role="alert" data-refusal={refusal.key}>
      <Icon name="hazard-sign" />
      <p>
        <Said message={refusal} />
      </p>
      {FAULTS.includes(refusal.key) && <ReportButton />}
      <CloseButton onClick={dismissToast} />
    </div>
  );
}
