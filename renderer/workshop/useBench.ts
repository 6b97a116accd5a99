import { useRef, useState } from 'react';
import { type Card, cardsOn, isSameCard } from '../../shared/dungeon/authoring/packs/cards.ts';
import type { Shelf } from '../../shared/dungeon/authoring/packs/schema.ts';
import type { Pack } from '../../shared/dungeon/model/content/schema.ts';
import type { ReplyOf } from '../../shared/protocol.ts';
import type { CardProblem, OwnPack } from '../../shared/routes/workshop.ts';
import { useShell } from '../app/shell.ts';

export interface CardKey {
  shelf: Shelf;
  id: string;
}

/** What a pack holds under a key. Null if it neither adds nor changes that card. */
interface Holding extends CardKey {
  card: Card | null;
}

export interface Bench {
  /** As the host has it. */
  pack: OwnPack;
  base: Pack;
  /** The pack's new cards first, then all the others, with the latest changes. */
  cardsOn(shelf: Shelf): Card[];
  standingOf(key: CardKey): 'new' | 'changed' | 'untouched';
  problemsOf(key: CardKey): CardProblem[];
  isSaving: boolean;
  save(card: Card): void;
  forget(key: CardKey): void;
  rename(name: OwnPack['name'], author: string | undefined): void;
  /** Each gives the card that it has changed. Null while there is nothing to take back or to do again. */
  undo: (() => CardKey) | null;
  redo: (() => CardKey) | null;
}

/** Changes to one card that follow one another this closely, as typing does, are undone together. */
const ONE_EDIT_MS = 800;

const textOf = ({ shelf, id }: CardKey): string => `${shelf} ${id}`;
export const keyOf = ({ shelf, entry }: Card): CardKey => ({ shelf, id: entry.id });

/** The pack being worked on. Every change is sent to the host at once, and shown without waiting for it. */
export function useBench({ pack: opened, base }: ReplyOf<'workshop.open'>): Bench {
  const { ask } = useShell();
  const packId = opened.id;
  const [pack, setPack] = useState(opened);
  const [own, setOwn] = useState(() => new Map(opened.cards.map(({ card }) => [textOf(keyOf(card)), card])));
  const [history, setHistory] = useState<{ past: Holding[]; future: Holding[] }>({ past: [], future: [] });
  const [isSaving, setSaving] = useState(false);
  const lastEdit = useRef({ key: '', at: 0 });
  const unsent = useRef(new Map<string, () => Promise<OwnPack | null>>());

  /** One request at a time. Of the changes to a card that pile up meanwhile, only the last is sent. */
  async function send(name: string, request: () => Promise<OwnPack | null>): Promise<void> {
    const waiting = unsent.current;
    const isBusy = waiting.size > 0;
    waiting.set(name, request);
    if (isBusy) return;
    setSaving(true);
    for (const [key, next] of waiting) {
      const reply = await next();
      if (reply) setPack(reply);
      const latest = waiting.get(key);
      waiting.delete(key);
      if (latest && latest !== next) waiting.set(key, latest);
    }
    setSaving(false);
  }

  const holdingAt = ({ shelf, id }: CardKey): Holding => ({
    shelf,
    id,
    card: own.get(textOf({ shelf, id })) ?? null,
  });

  function put(holding: Holding): void {
    const { shelf, id, card } = holding;
    setOwn((cards) => {
      const next = new Map(cards);
      if (card) next.set(textOf(holding), card);
      else next.delete(textOf(holding));
      return next;
    });
    void send(textOf(holding), () =>
      card ? ask('workshop.save', { packId, card }) : ask('workshop.forget', { packId, shelf, id }),
    );
  }

  function edit(holding: Holding): void {
    const [key, at] = [textOf(holding), performance.now()];
    const goesOn = holding.card && lastEdit.current.key === key && at - lastEdit.current.at < ONE_EDIT_MS;
    lastEdit.current = { key: holding.card ? key : '', at };
    if (!goesOn) setHistory({ past: [...history.past, holdingAt(holding)], future: [] });
    put(holding);
  }

  function travel(from: 'past' | 'future', to: 'past' | 'future'): (() => CardKey) | null {
    const holding = history[from].at(-1);
    if (!holding) return null;
    return () => {
      lastEdit.current.key = '';
      setHistory({
        ...history,
        [from]: history[from].slice(0, -1),
        [to]: [...history[to], holdingAt(holding)],
      });
      put(holding);
      return { shelf: holding.shelf, id: holding.id };
    };
  }

  const isInBase = ({ shelf, id }: CardKey): boolean => base[shelf].some((entry) => entry.id === id);
  return {
    pack,
    base,
    isSaving,
    cardsOn: (shelf) => [
      ...[...own.values()].filter((card) => card.shelf === shelf && !isInBase(keyOf(card))),
      ...cardsOn(base, shelf).map((card) => own.get(textOf(keyOf(card))) ?? card),
    ],
    standingOf(key) {
      if (!isInBase(key)) return 'new';
      return pack.cards.some(({ card }) => isSameCard(card, key.shelf, key.id)) ? 'changed' : 'untouched';
    },
    problemsOf: ({ shelf, id }) => pack.cards.find(({ card }) => isSameCard(card, shelf, id))?.problems ?? [],
    save: (card) => edit({ ...keyOf(card), card }),
    forget: (key) => edit({ ...key, card: null }),
    rename: (name, author) => void send('title', () => ask('workshop.rename', { packId, name, author })),
    undo: travel('past', 'future'),
    redo: travel('future', 'past'),
  };
}
