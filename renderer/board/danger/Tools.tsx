import type { ReactNode } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { dangerWords, toolWords } from '../../locales/danger.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { namesOf } from '../overlay/features.ts';
import { type Reading, TOOL_KEYS, TOOL_KINDS, type ToolKind, type Tools } from './useTools.ts';

const DRAWINGS: Record<ToolKind, string> = {
  sight: 'M1.5 8Q8 1 14.5 8Q8 15 1.5 8ZM6.6 8a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0 -2.8 0',
  ruler: 'M1.5 11L11 1.5L14.5 5L5 14.5ZM4.7 7.8l1.4 1.4M7.8 4.7l1.4 1.4',
};

/** For a finger, or a mouse alone, which cannot hold a key. */
export function ToolButtons({ tools }: { tools: Tools }): ReactNode {
  const { t } = useWords();
  return TOOL_KINDS.map((kind) => {
    const label = t(toolWords[kind].name, { key: TOOL_KEYS[kind] });
    return (
      <Button
        key={kind}
        aria-label={label}
        title={label}
        aria-pressed={tools.tool?.kind === kind}
        data-tool={kind}
        onClick={() => tools.toggle(kind)}
      >
        <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
          <path
            d={DRAWINGS[kind]}
            fill="none"
            stroke="currentColor"
            strokeWidth="1.4"
            strokeLinejoin="round"
          />
        </svg>
      </Button>
    );
  });
}

/** Says in words what the tool shows, or how to use it. */
export function ToolNote({ tools: { tool }, reading, view }: ToolNoteProps): ReactNode {
  const words = useWords();
  const { t } = words;
  if (!tool || !reading) return null;
  const { seen, measure } = reading;
  const parts = [
    seen &&
      (seen.length > 0
        ? t(dangerWords.inSight, { names: namesOf(seen, view.figures, words) })
        : t(dangerWords.nobodyInSight)),
    measure && t(dangerWords.range, { count: measure.line.range }),
    measure && t(measure.line.blockedAt === null ? dangerWords.clearSight : dangerWords.blockedSight),
    measure?.walk && t(dangerWords.walk, { count: measure.walk }),
  ].filter(Boolean);
  return (
    <p className="board-note board-reading" role="status" data-reading={tool.kind}>
      {parts.length > 0 && <b>{parts.join(' · ')}</b>}
      {(!tool.isHeld || parts.length === 0) && (
        <span>{t(tool.isHeld ? dangerWords.pointAway : toolWords[tool.kind].how)}</span>
      )}
    </p>
  );
}

interface ToolNoteProps {
  tools: Tools;
  reading: Reading | null;
  view: DungeonView;
}
