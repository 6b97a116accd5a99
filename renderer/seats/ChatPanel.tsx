import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import {
  CHANNELS,
  type ChatChannel,
  type ChatLine,
  LONGEST_CHAT_LINE,
  type Presence,
} from '../../shared/routes/presence.ts';
import { useShell } from '../app/shell.ts';
import { useWords } from '../locales/language.tsx';
import { chatWords, presenceWords } from '../locales/seats.ts';
import { Button, CloseButton } from '../ui/Button.tsx';
import { tinted } from '../ui/Portrait.tsx';
import { positioned } from '../ui/positioned.ts';
import { Segments } from '../ui/Segments.tsx';
import { NameTag } from './PlayerTag.tsx';

function timeOf(at: number, language: string): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ day: 'numeric', month: 'short' } as const);
  return new Intl.DateTimeFormat(language, { ...day, hour: 'numeric', minute: '2-digit' }).format(at);
}

export function SaidLine({ line }: { line: ChatLine }): ReactNode {
  const { t, language } = useWords();
  return (
    <li className="chat-line" data-channel={line.channel} style={tinted(line.colour ?? 'var(--gold)')}>
      <small>
        <bdi>{line.name ?? t(presenceWords.host)}</bdi>
        {line.channel === 'heroes' && <i>{t(chatWords.heroes)}</i>}
        <time>{timeOf(line.at, language)}</time>
      </small>
      <p dir="auto">{line.text}</p>
    </li>
  );
}

interface Props {
  presence: Presence;
  lines: readonly ChatLine[];
  onClose(): void;
}

/** It leaves the game playable, and does not hold up the bots as a dialog would. */
export function ChatPanel({ presence, lines, onClose }: Props): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [channel, setChannel] = useState<ChatChannel>('all');
  const [text, setText] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const people = [{ ...presence.host, name: null }, ...presence.players];
  const isInParty = people.some((person) => person.isYou && person.isInParty);
  const readers = people.filter((person) => channel === 'all' || person.isInParty);

  async function say(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    // Send is now disabled, and the next keys must not reach the game.
    field.current?.focus();
    // A line that did not go through is given back.
    if (!(await ask('chat.say', { channel, text }))) setText((typed) => typed || text);
  }

  return (
    <aside
      className="chat-panel stack"
      aria-label={t(chatWords.title)}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <header className="row">
        <h2 className="caption grow">{t(chatWords.title)}</h2>
        <CloseButton onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="chat-lines scrolls" role="log" aria-label={t(chatWords.title)} tabIndex={0}>
        <ul>
          {lines.length === 0 && <li className="muted">{t(chatWords.empty)}</li>}
          {positioned(lines).map(([position, line]) => (
            <SaidLine key={position} line={line} />
          ))}
        </ul>
      </div>
      {(isInParty || channel !== 'all') && (
        <Segments<ChatChannel>
          label={t(chatWords.to)}
          values={CHANNELS}
          value={channel}
          show={(each) => t(chatWords[each])}
          onChange={setChannel}
        />
      )}
      <p className="wrap" data-readers>
        <small>{t(chatWords.readers)}</small>
        {positioned(readers).map(([position, person]) => (
          <NameTag key={position} {...person} />
        ))}
      </p>
      <form className="row" onSubmit={say}>
        <input
          ref={field}
          className="grow"
          aria-label={t(chatWords.write)}
          placeholder={t(chatWords.write)}
          value={text}
          maxLength={LONGEST_CHAT_LINE}
          enterKeyHint="send"
          onChange={({ target }) => setText(target.value)}
        />
        <Button data-say type="submit" tone="primary" disabled={!text.trim()}>
          {t(chatWords.send)}
        </Button>
      </form>
    </aside>
  );
}
