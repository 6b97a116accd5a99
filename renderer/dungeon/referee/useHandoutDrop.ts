import { useEffect, useEffectEvent, useState } from 'react';
import { MAX_NOTE_LENGTH } from '../../../shared/dungeon/model/commands.ts';
import { fileCause } from '../../../shared/files/causes.ts';
import { decodeText } from '../../../shared/files/decode.ts';
import { MAX_SHARED_BYTES, MAX_SHARED_MEGABYTES } from '../../../shared/files/limits.ts';
import { useShell } from '../../app/shell.ts';
import { useWords } from '../../locales/language.tsx';
import { inboxWords } from '../../locales/library.ts';
import { showWords } from '../../locales/referee.ts';

/** What the referee is about to show, or why what was dropped cannot be. */
export interface Handout {
  note?: string;
  /** Its hash. */
  picture?: string;
  fault?: string;
}

/** No character takes more, in any encoding. */
const MOST_BYTES_PER_CHARACTER = 4;

/** A picture, a text file, or text dragged from another program. Any other file is the library's. */
const isHandout = ({ items }: DataTransfer): boolean =>
  [...items].some(({ type }) => /^(image\/|text\/(plain|markdown)$)/.test(type));

/** Takes what is dropped on the board, and says whether something is being held over it. */
export function useHandoutDrop(onDrop: (handout: Handout) => void): boolean {
  const { ask } = useShell();
  const { t, text } = useWords();
  const [isHovering, setHovering] = useState(false);
  const tooLong = { fault: t(showWords.tooLong, { limit: MAX_NOTE_LENGTH }) };
  const noteOf = (note: string): Handout =>
    note.length > MAX_NOTE_LENGTH ? tooLong : { note: note.replace(/\r\n?/g, '\n') };

  async function read(file: File): Promise<Handout> {
    const isPicture = file.type.startsWith('image/');
    if (!isPicture && file.size > MAX_NOTE_LENGTH * MOST_BYTES_PER_CHARACTER) return tooLong;
    if (file.size > MAX_SHARED_BYTES)
      return { fault: text(fileCause('tooLarge', { megabytes: MAX_SHARED_MEGABYTES }).text) };
    const contents = await file.arrayBuffer().catch(() => null);
    if (!contents) return { fault: t(inboxWords.unreadable) };
    const bytes = new Uint8Array(contents);
    if (!isPicture) {
      const decoded = decodeText(bytes);
      return typeof decoded === 'string' ? noteOf(decoded) : { fault: text(decoded.cause.text) };
    }
    const { picture, problems = [] } = (await ask('pictures.add', { bytes })) ?? {};
    return picture ? { picture: picture.hash } : { fault: problems.map(({ message }) => message).join(' ') };
  }

  const onDrag = useEffectEvent((event: DragEvent): void => {
    const { dataTransfer, target, type } = event;
    const isOurs =
      target instanceof Element && target.closest('.stage-board') && dataTransfer && isHandout(dataTransfer);
    setHovering(Boolean(isOurs) && type !== 'drop' && (type !== 'dragleave' || event.relatedTarget !== null));
    if (!isOurs) return;
    event.preventDefault();
    if (type !== 'drop') return;
    const [file] = dataTransfer.files;
    if (file) void read(file).then(onDrop);
    else onDrop(noteOf(dataTransfer.getData('text/plain')));
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, (event) => onDrag(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isHovering;
}
