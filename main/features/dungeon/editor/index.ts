import { randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type Draft, draftSchema, workOf } from '../../../../shared/dungeon/authoring/editor/draft.ts';
import { draftChangeSchema, withChanges } from '../../../../shared/dungeon/authoring/editor/draft-change.ts';
import { findingsOf } from '../../../../shared/dungeon/authoring/editor/findings.ts';
import { veteranAt } from '../../../../shared/dungeon/bots/outfit/gear-table.ts';
import { dungeonGame } from '../../../../shared/dungeon/game.ts';
import { withOwnContent } from '../../../../shared/dungeon/model/scenario/own-content.ts';
import { DEFAULT_OPTIONS } from '../../../../shared/dungeon/model/setup.ts';
import { readyParty } from '../../../../shared/dungeon/rules/party.ts';
import { isError } from '../../../../shared/files/problem.ts';
import type { DraftCard, editorRoutes } from '../../../../shared/routes/editor.ts';
import { Refusal } from '../../../rpc/refusal.ts';
import { type DraftRow, Drafts } from '../../../store/drafts.ts';
import type { HandlersOf } from '../../feature.ts';
import type { DungeonServices } from '../services.ts';

const LONGEST_STEM = 50;
/** The saved game of each draft's latest trial, by the draft's id. */
const TRIALS = 'trials';
const trialsSchema = z.record(z.string(), z.string());

/** After this many changes a draft is saved whole again, so that it stays quick to open. */
const MOST_CHANGES = 1000;

function draftIn({ json, changes }: DraftRow): Draft | undefined {
  const { data: whole } = draftSchema.safeParse(JSON.parse(json));
  if (!whole || !('scenario' in whole) || changes.length === 0) return whole;
  const { data: made } = draftChangeSchema.array().safeParse(changes.map((change) => JSON.parse(change)));
  return made && draftSchema.safeParse({ scenario: withChanges(whole.scenario, made) }).data;
}

/** One that cannot be read is still listed, by its id, and opening it says what is wrong. */
function cardOf(row: DraftRow): DraftCard {
  const { id, savedAt } = row;
  const draft = draftIn(row);
  if (!draft) return { id, title: { en: id }, author: '', floor: [], outdoor: false, savedAt };
  const { title, author } = workOf(draft);
  const { floor = null, outdoor = false } = 'scenario' in draft ? draft.scenario : {};
  return { id, title, author, floor, outdoor, savedAt };
}

function renamed(draft: Draft, id: string): Draft {
  return 'scenario' in draft
    ? { scenario: { ...draft.scenario, id } }
    : { campaign: { ...draft.campaign, id } };
}

export function editorHandlers({
  store,
  openGame,
  library,
  packs,
}: DungeonServices): HandlersOf<typeof editorRoutes> {
  const drafts = new Drafts(store.database);

  /** By a draft's id: its last whole save in this sitting, and how many changes have followed. */
  const revisions = new Map<string, { revision: string; changes: number }>();

  function rowOf(id: string): DraftRow {
    const row = drafts.get(id);
    if (!row) throw new Refusal({ key: 'editor.noSuchDraft' });
    return row;
  }

  /** A draft is tried many times, and only its latest trial is worth a place among the saved games. */
  function replaceTrial(draftId: string, saveId: string): void {
    const trials = store.preferences.get(TRIALS, trialsSchema) ?? {};
    const former = store.saves.list().find(({ id }) => id === trials[draftId]);
    if (former) openGame.delete(former.id);
    store.preferences.set(TRIALS, { ...trials, [draftId]: saveId });
  }

  return {
    'editor.list': () => drafts.all().map(cardOf),
    'editor.create': (draft) => {
      const wanted = workOf(draft).id;
      const isTaken =
        drafts.has(wanted) || library.has('scenario' in draft ? 'scenario' : 'campaign', wanted);
      const id = isTaken ? `${wanted.slice(0, LONGEST_STEM)}-${randomBytes(3).toString('hex')}` : wanted;
      drafts.put(id, JSON.stringify(renamed(draft, id)));
      return { id };
    },
    'editor.get': ({ id }) => {
      const draft = draftIn(rowOf(id));
      if (!draft) throw new Refusal({ key: 'editor.unreadableDraft' });
      return draft;
    },
    'editor.save': (draft) => {
      const { id } = workOf(draft);
      if (!drafts.has(id)) throw new Refusal({ key: 'editor.noSuchDraft' });
      drafts.put(id, JSON.stringify(draft));
      const revision = randomUUID();
      if ('scenario' in draft) revisions.set(id, { revision, changes: 0 });
      else revisions.delete(id);
      return { revision };
    },
    'editor.change': ({ id, revision, number, change }) => {
      const last = revisions.get(id);
      if (last?.revision !== revision || number !== last.changes + 1 || number > MOST_CHANGES)
        throw new Refusal({ key: 'editor.outOfStep' });
      drafts.addChange(id, number, JSON.stringify(change));
      last.changes = number;
      return {};
    },
    'editor.delete': ({ id }) => {
      drafts.delete(rowOf(id).id);
      revisions.delete(id);
      return {};
    },
    'editor.play': ({ scenario, heroes, level, bots }) => {
      const pack = packs.current;
      const fault = findingsOf(scenario, withOwnContent(pack, scenario)).find(isError);
      if (fault) throw new Refusal({ key: 'editor.unplayable', params: { cause: fault.cause.text } });
      const party = readyParty(pack, heroes).map((recruit) =>
        level > 1 ? veteranAt(pack, recruit.hero, level) : recruit,
      );
      const table = openGame.create(dungeonGame, {
        scenario,
        pack,
        level,
        party,
        bots,
        options: DEFAULT_OPTIONS,
        traced: true,
      });
      replaceTrial(scenario.id, table.saveId);
      return table;
    },
  };
}
