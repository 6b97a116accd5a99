import { type ReactNode, useEffect, useState } from 'react';
import type { Message } from '../../shared/core/message.ts';
import { appWords } from '../locales/app.ts';
import { Said, useWords } from '../locales/language.tsx';
import { Button, CloseButton } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useShell } from './shell.ts';

const READING_MILLISECONDS = 8000;

function ReportButton(): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [saved, setSaved] = useState(false);
  const save = async (): Promise<void> => setSaved((await ask('table.report', {}))?.saved ?? false);
  return (
    <Button icon={saved ? 'check-mark' : 'save'} onClick={save}>
      {t(saved ? appWords.reportSaved : appWords.saveReport)}
    </Button>
  );
}

/** Says why something was refused. A fault stays until it is closed, since it offers a report. */
export function Toast({ refusal }: { refusal: Message }): ReactNode {
  const { dismissToast } = useShell();
  useEffect(() => {
    if (refusal.key === 'host.fault') return;
    const timer = setTimeout(dismissToast, READING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [refusal, dismissToast]);
  return (
    <div className="toast" role="alert" data-refusal={refusal.key}>
      <Icon name="hazard-sign" />
      <p>
        <Said message={refusal} />
      </p>
      {refusal.key === 'host.fault' && <ReportButton />}
      <CloseButton onClick={dismissToast} />
    </div>
  );
}
