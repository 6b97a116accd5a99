import { type ReactNode, useState } from 'react';
import { Said, useWords } from '../../locales/language.tsx';
import { traceWords as words } from '../../locales/trace.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { positioned } from '../../ui/positioned.ts';
import { usePlay } from '../play/play-context.ts';

/** In a trial game from the editor: which triggers have fired, and why the others have not. */
export function TriggerTrace(): ReactNode {
  const { t, text } = useWords();
  const { trace } = usePlay().view;
  const [isOpen, setOpen] = useState(false);
  if (!trace) return null;
  const count = trace.filter(({ fired }) => fired > 0).length;
  return (
    <>
      <Button className="button-small" icon="gears" data-trace onClick={() => setOpen(true)}>
        {t(words.button, { count, total: trace.length })}
      </Button>
      {isOpen && (
        <Modal className="trigger-trace" icon="gears" title={t(words.title)} onClose={() => setOpen(false)}>
          <ol className="stack">
            {positioned(trace).map(([position, entry]) => (
              <li key={position} data-fired={entry.fired}>
                <Icon name={entry.fired > 0 ? 'check-mark' : 'hourglass'} />
                <p>
                  {text(entry.text)}
                  <small>
                    {t(words.fired, { count: entry.fired, round: entry.round })}{' '}
                    {entry.status && <Said message={entry.status} />}
                  </small>
                </p>
              </li>
            ))}
          </ol>
        </Modal>
      )}
    </>
  );
}
