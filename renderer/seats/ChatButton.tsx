import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { ChatLine, Presence } from '../../shared/routes/presence.ts';
import { useShell } from '../app/shell.ts';
import { keep, recall } from '../host/keys.ts';
import { useNotice } from '../host/useNotice.ts';
import { useWords } from '../locales/language.tsx';
import { chatWords } from '../locales/seats.ts';
import { useChime } from '../sound/useSpeaker.ts';
import { Button } from '../ui/Button.tsx';
import { ChatPanel, SaidLine } from './ChatPanel.tsx';
import { useChatLines } from './chat-lines.ts';
import { usePresence } from './usePresence.ts';

const READ_UP_TO = 'oubliette.chatRead';
const GLIMPSE_MS = 6000;

/** The line that has just come, for a moment. */
function useNewLine(): ChatLine | null {
  const chime = useChime();
  const [line, setLine] = useState<ChatLine | null>(null);
  useNotice((notice) => {
    const said = notice.kind === 'chat' && !notice.isWhole ? notice.lines.at(-1) : undefined;
    if (!said || said.isYours) return;
    setLine(said);
    chime('chat');
  });
  useEffect(() => {
    if (!line) return;
    const timer = setTimeout(() => setLine(null), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [line]);
  return line;
}

function Chat({ presence }: { presence: Presence }): ReactNode {
  const { t } = useWords();
  const lines = useChatLines();
  const newLine = useNewLine();
  const [isOpen, setOpen] = useState(false);
  const [readUpTo, setReadUpTo] = useState(() => Number(recall(READ_UP_TO) ?? 0));
  const latest = lines.at(-1)?.at ?? 0;
  useEffect(() => {
    if (!isOpen) return;
    keep(READ_UP_TO, String(latest));
    setReadUpTo(latest);
  }, [isOpen, latest]);
  const unread = lines.filter(({ at, isYours }) => at > readUpTo && !isYours);

  const glimpse = newLine && newLine.at > readUpTo && (
    <ul className="chat-glimpse" aria-live="polite">
      <SaidLine line={newLine} />
    </ul>
  );
  return (
    <>
      <Button
        data-chat
        className="chat-button"
        icon="conversation"
        aria-label={t(chatWords.open, { count: unread.length })}
        title={t(chatWords.title)}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {unread.length > 0 && !isOpen && <b data-unread>{unread.length}</b>}
      </Button>
      {createPortal(
        isOpen ? <ChatPanel presence={presence} lines={lines} onClose={() => setOpen(false)} /> : glimpse,
        document.body,
      )}
    </>
  );
}

/** It is there only at a table that has guests. */
export function ChatButton(): ReactNode {
  const presence = usePresence();
  const { screen } = useShell();
  return presence && screen !== 'audience' && <Chat presence={presence} />;
}
