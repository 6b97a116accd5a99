import type { ReactNode } from 'react';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { type Line, linesOf, storyOf } from '../chronicle/lines.ts';

/** A story that was missed is told in full. */
function MissedLine({ kind, message }: Line): ReactNode {
  const { text } = useWords();
  const story = storyOf(message);
  return (
    <li data-kind={kind} className={kind === 'heading' ? 'caption' : undefined}>
      {story ? <b>{text(story.title)}</b> : <Said message={message} />}
      {story && <Paragraphs text={text(story.text)} />}
    </li>
  );
}

export function missedLines(log: TableSnapshot['log']): ReactNode {
  const lines = linesOf(log);
  if (lines.length === 0) return null;
  return (
    <ol className="stack tight">
      {lines.map((line) => (
        <MissedLine key={line.id} {...line} />
      ))}
    </ol>
  );
}
