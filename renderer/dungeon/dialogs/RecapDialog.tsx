import type { ReactNode } from 'react';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import { storyWords } from '../../locales/dialogs.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { playWords, turnWords } from '../../locales/play.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { linesOf } from '../chronicle/lines.ts';
import { Objectives } from '../party/Objectives.tsx';
import { usePlay } from '../play/play-context.ts';

const RECALLED_LINES = 6;

export function RecapDialog({ log, onClose }: { log: TableSnapshot['log']; onClose(): void }): ReactNode {
  const { t, text } = useWords();
  const { title, round, phase, question } = usePlay().view;
  const lately = linesOf(log)
    .filter((line) => line.kind === 'log' && line.message.key !== 'log.notAsked')
    .slice(-RECALLED_LINES);
  const resume = (
    <Button data-dismiss data-autofocus tone="primary" icon="torch" onClick={onClose}>
      {t(storyWords.resume)}
    </Button>
  );
  return (
    <Modal
      className="recap"
      icon="bookmarklet"
      title={t(storyWords.recap)}
      actions={resume}
      onClose={onClose}
    >
      <p>
        <b>{text(title)}</b> · {t(playWords.round, { round })} · {t(turnWords[phase])}
      </p>
      <Objectives />
      {lately.length > 0 && (
        <section className="stack tight">
          <h3 className="caption">{t(storyWords.lately)}</h3>
          {lately.map((line) => (
            <p key={line.id}>
              <Said message={line.message} />
            </p>
          ))}
        </section>
      )}
      {question && (
        <p className="recap-question">
          <Said message={question.prompt} />
        </p>
      )}
    </Modal>
  );
}
