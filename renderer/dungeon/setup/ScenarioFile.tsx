import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { ReplyOf, ScenarioCard } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { useWords } from '../../locales/language.tsx';
import { scenarioWords } from '../../locales/setup.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { ProblemList } from '../../ui/ProblemList.tsx';

type Report = ReplyOf<'scenarios.add'> & { name: string };

function ProblemsDialog({ report, onClose }: { report: Report; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { card, name, problems } = report;
  return (
    <Modal
      className="problems"
      icon="hazard-sign"
      title={t(card ? scenarioWords.fileWarned : scenarioWords.fileRefused)}
      onClose={onClose}
    >
      <p>{t(card ? scenarioWords.fileWarnedText : scenarioWords.fileRefusedText, { name })}</p>
      <ProblemList problems={problems} />
    </Modal>
  );
}

/** Takes a file dropped anywhere on the window, and says whether one is being held over it. */
function useDroppedFile(onFile: (file: File | undefined) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent): void => {
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type === 'drop') onFile(event.dataTransfer?.files[0]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return hovering;
}

export function ScenarioFile({ onAdded }: { onAdded(card: ScenarioCard): void }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [report, setReport] = useState<Report | null>(null);

  async function add(file: File | undefined): Promise<void> {
    if (!file) return;
    const { name } = file;
    const contents = await file.arrayBuffer().catch(() => null);
    const reply: ReplyOf<'scenarios.add'> | null = contents
      ? await ask('scenarios.add', { name, bytes: new Uint8Array(contents) })
      : { card: null, problems: [{ severity: 'error', message: t(scenarioWords.fileUnreadable) }] };
    if (reply?.card) onAdded(reply.card);
    if (reply?.problems.length) setReport({ ...reply, name });
  }

  const hovering = useDroppedFile(add);
  return (
    <>
      <label className="scenario-file" data-hovering={hovering}>
        <Icon name="open-folder" />
        <span className="stack tight">
          <b>{t(scenarioWords.addFile)}</b>
          <small>{t(scenarioWords.addFileDetail)}</small>
        </span>
        <input
          type="file"
          accept=".json"
          className="visually-hidden"
          onChange={({ target }) => {
            void add(target.files?.[0]);
            // Lets the same file be chosen again once it is mended.
            target.value = '';
          }}
        />
      </label>
      {report && <ProblemsDialog report={report} onClose={() => setReport(null)} />}
    </>
  );
}
