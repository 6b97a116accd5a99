import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type LocalText, textIn } from '../../../../shared/core/text.ts';
import { jsonBytes } from '../../../../shared/dungeon/authoring/bundle/json-text.ts';
import { applyPack } from '../../../../shared/dungeon/authoring/packs/apply.ts';
import { type Card, cardSchema, isSameCard } from '../../../../shared/dungeon/authoring/packs/cards.ts';
import {
  cardsOf,
  emptyPackFile,
  problemsOf,
  withCard,
  withoutCard,
} from '../../../../shared/dungeon/authoring/packs/editing.ts';
import type { PackFile, Shelf } from '../../../../shared/dungeon/authoring/packs/schema.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { isError, type Problem } from '../../../../shared/files/problem.ts';
import { catalogue } from '../../../../shared/locales/catalogue.ts';
import * as en from '../../../../shared/locales/en/host/workshop.ts';
import * as fr from '../../../../shared/locales/fr/host/workshop.ts';
import type { CardProblem, OwnPack } from '../../../../shared/routes/workshop.ts';
import { refuse } from '../../../rpc/refusal.ts';
import type { DungeonServices } from '../services.ts';

const phrases = catalogue({ en, fr });

const LAST_PACK = 'workshopPack';
const unfinishedKey = (packId: string): string => `unfinishedCards ${packId}`;

const unfinishedSchema = z.strictObject({ version: z.literal(1), cards: z.array(cardSchema) });

interface Workbench {
  file: PackFile;
  base: Pack;
  /** The base with the file laid over it. */
  content: Pack;
}

/** Changes a pack one card at a time. The pack stays fit for play, since a card with an error waits beside it. */
export class Workshop {
  constructor(private readonly services: DungeonServices) {}

  lastPackId(): string {
    return this.services.store.preferences.get(LAST_PACK, z.string()) ?? `pack-${randomUUID().slice(0, 8)}`;
  }

  benchFor(packId: string): Workbench {
    const { packs } = this.services;
    const layer = packs.layers.find(({ id }) => id === packId);
    if (!layer)
      return { file: emptyPackFile(packId, phrases.packName), base: packs.current, content: packs.current };
    const { file, pack: content } = layer.reading;
    return file && content
      ? { file, base: layer.base, content }
      : refuse('host.packUnusable', { name: layer.name });
  }

  view(packId: string): OwnPack {
    const { file, base, content } = this.benchFor(packId);
    const unfinished = this.unfinishedIn(packId);
    const finished = cardsOf(file, content).filter(
      ({ shelf, entry }) => !unfinished.some((card) => isSameCard(card, shelf, entry.id)),
    );
    const warnings = applyPack(base, file).problems;
    const warningsOf = ({ shelf, entry }: Card): Problem[] =>
      warnings
        .filter(({ path }) => path[0] === shelf && path[1] === entry.id)
        .map((warning) => ({ ...warning, path: warning.path.slice(2) }));
    const cards = [
      ...finished.map((card) => ({ card, problems: this.worded(warningsOf(card)) })),
      ...unfinished.map((card) => ({ card, problems: this.worded(problemsOf(file, base, card)) })),
    ];
    return { id: packId, name: file.name, author: file.author, cards };
  }

  save(packId: string, card: Card): void {
    const { file, base } = this.benchFor(packId);
    const isUnfinished = problemsOf(file, base, card).some(isError);
    const others = this.unfinishedIn(packId).filter((each) => !isSameCard(each, card.shelf, card.entry.id));
    if (isUnfinished) this.store(file, [...others, card]);
    else this.store(withCard(file, base, card), others);
  }

  forget(packId: string, shelf: Shelf, id: string): void {
    const unfinished = this.unfinishedIn(packId).filter((card) => !isSameCard(card, shelf, id));
    this.store(withoutCard(this.benchFor(packId).file, shelf, id), unfinished);
  }

  rename(packId: string, name: LocalText, author: string | undefined): void {
    this.store({ ...this.benchFor(packId).file, name, author }, this.unfinishedIn(packId));
  }

  private store(file: PackFile, unfinished: Card[]): void {
    const { packs, store } = this.services;
    store.database.transaction(() => {
      // The profile has the pictures already, and they are put back when the pack is shared.
      const { file: kept, problems } = packs.add(jsonBytes({ ...file, pictures: undefined }));
      if (!kept) refuse('host.packWouldBreak', { cause: problems.find(isError)?.cause.text ?? '' });
      store.preferences.set(unfinishedKey(file.id), { version: 1, cards: unfinished });
      store.preferences.set(LAST_PACK, file.id);
    })();
  }

  private unfinishedIn(packId: string): Card[] {
    const { packs, store } = this.services;
    // Those of a pack that has been removed went with it.
    if (!packs.layers.some(({ id }) => id === packId)) return [];
    return store.preferences.get(unfinishedKey(packId), unfinishedSchema)?.cards ?? [];
  }

  private worded(problems: Problem[]): CardProblem[] {
    const { language } = this.services.settings.get();
    return problems.map(({ severity, cause, path }) => ({
      severity,
      message: textIn(cause.text, language),
      path: [...path],
    }));
  }
}
