import type { Language, LocalText, Phrase } from '../../../core/text.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/recipes.ts';
import * as fr from '../../../locales/fr/authoring/recipes.ts';
import { objectsOf } from '../../model/scenario/object-schema.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { Condition, Trigger, TriggerAction } from '../../model/scenario/trigger-schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { inLanguage } from './draft.ts';
import { cellOf, cellsOfRectangle, pointOf, rectangleRound } from './layers.ts';
import { planOf } from './plan.ts';
import { namesInQuest } from './references.ts';
import type { Edit } from './selection.ts';
import { type ThingRef, withActions } from './things.ts';

const { recipes, texts } = catalogue({ en, fr });

export type RecipeId = keyof typeof recipes;

export const recipeWords: Record<RecipeId, { name: Phrase; needs?: Phrase }> = recipes;

interface Kitchen extends Edit {
  say(text: Phrase): LocalText;
}

/** What it adds to a draft, or nothing if the draft lacks what it needs. */
type Recipe = (kitchen: Kitchen) => (Pick<Scenario, 'triggers'> & Partial<Scenario>) | undefined;

const ACTOR = { kind: 'actor' } as const;
const MOST_WARDS = 12;

const on = (moment: Pick<Trigger, 'when'> & Partial<Trigger>, ...actions: TriggerAction[]): Trigger =>
  withActions({ if: [], repeat: false, ...moment }, actions);

/** The one that is selected, or else the one placed last. */
function chosen<Entry>(
  { selection }: Edit,
  list: ThingRef['list'],
  entries: readonly Entry[],
  suits: (entry: Entry) => unknown = () => true,
): Entry | undefined {
  const selected = selection?.kind === 'thing' && selection.ref.list === list && entries[selection.ref.index];
  return selected && suits(selected) ? selected : entries.findLast(suits);
}

const bossIn = (edit: Edit): string | undefined =>
  chosen(edit, 'monsters', edit.scenario.monsters, ({ boss }) => boss)?.boss;

const regionIn = (edit: Edit): Scenario['regions'][number] | undefined =>
  chosen(edit, 'regions', edit.scenario.regions);

function freshTimer(scenario: Scenario, stem: string): string {
  const used = namesInQuest(scenario, 'timer');
  let number = 1;
  while (used.includes(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

function spawnAt({ wanderers, monsters }: Scenario, at: Point): TriggerAction {
  const monster = (wanderers[0] ?? monsters.find(({ boss }) => !boss))?.kind ?? 'beastman';
  return { kind: 'spawn', monster, master: false, at, minHeroes: 2 };
}

const RECIPES: Record<RecipeId, Recipe> = {
  ward(kitchen) {
    const boss = bossIn(kitchen);
    const objects = objectsOf(kitchen.scenario).filter(({ life }) => life);
    if (!boss || objects.length === 0) return undefined;
    const among = objects
      .slice(-MOST_WARDS)
      .map(({ id }) => ({ kind: 'broken', object: id, not: true }) as const);
    const ward = on(
      { name: kitchen.say(texts.ward), when: 'always', if: [{ kind: 'any', among }] },
      { kind: 'affect', whom: { kind: 'boss', boss }, does: [{ kind: 'trait', trait: 'invulnerable' }] },
    );
    return { triggers: [ward] };
  },

  leverDoor(kitchen) {
    const { scenario, say } = kitchen;
    const lever = chosen(kitchen, 'levers', scenario.levers);
    const door = chosen(kitchen, 'doors', scenario.doors);
    if (!lever || !door?.id) return undefined;
    const { key: _key, ...keyless } = door;
    const opening = on(
      { when: 'leverPulled', of: lever.id },
      { kind: 'openDoor', door: door.id },
      { kind: 'story', text: say(texts.leverDoor) },
    );
    const doors = scenario.doors.map((each) =>
      each === door ? { ...keyless, barred: true, open: false } : each,
    );
    return { doors, triggers: [opening] };
  },

  flood(kitchen) {
    const { scenario, say } = kitchen;
    const region = regionIn(kitchen)?.id;
    if (!region) return undefined;
    const timer = freshTimer(scenario, 'flood');
    const begins = on(
      { when: 'regionEntered', of: region },
      { kind: 'story', text: say(texts.floodBegins) },
      { kind: 'terrain', region, terrain: 'mud' },
      { kind: 'timer', timer, rounds: 3, label: say(texts.floodTimer) },
    );
    const ends = on(
      { when: 'timerEnded', of: timer },
      { kind: 'story', text: say(texts.floodEnds) },
      { kind: 'affect', whom: { kind: 'everyone', region }, does: [{ kind: 'wound', amount: 3 }] },
      { kind: 'terrain', region, terrain: 'water' },
    );
    return { triggers: [begins, ends] };
  },

  ambush(kitchen) {
    const { scenario, say } = kitchen;
    const region = regionIn(kitchen);
    const cells = region ? cellsOfRectangle(rectangleRound([region.at, region.to])) : [];
    const plan = planOf(scenario);
    const clear = cells.filter((cell) => plan.tileAt(cell) && !plan.terrain.has(cell));
    if (!region || clear.length === 0) return undefined;
    const spawns = clear.slice(-2).map((cell) => spawnAt(scenario, pointOf(cell)));
    const story = { kind: 'story', text: say(texts.ambush) } as const;
    return { triggers: [on({ when: 'regionEntered', of: region.id }, story, ...spawns)] };
  },

  fury(kitchen) {
    const boss = bossIn(kitchen);
    if (!boss) return undefined;
    const whom = { kind: 'boss', boss } as const;
    const isHalfDead: Condition = { kind: 'life', whom, atMost: 50, percent: true };
    const does = (['damage', 'speed'] as const).map((to) => ({ kind: 'add', to, amount: 2 }) as const);
    const name = kitchen.say(texts.fury);
    return { triggers: [on({ name, when: 'always', if: [isHalfDead] }, { kind: 'affect', whom, does })] };
  },

  shrine(kitchen) {
    const { scenario, say } = kitchen;
    const shrine = chosen(kitchen, 'objects', objectsOf(scenario), ({ use }) => use);
    if (!shrine) return undefined;
    const asking: TriggerAction = {
      kind: 'choose',
      side: 'heroes',
      text: say(texts.shrine),
      options: [
        {
          label: say(texts.pay),
          if: [{ kind: 'coins', whom: ACTOR, atLeast: 25 }],
          actions: [
            { kind: 'coins', whom: ACTOR, by: -25 },
            { kind: 'affect', whom: ACTOR, does: [{ kind: 'heal', amount: 4 }] },
          ],
        },
        { label: say(texts.leave), if: [], actions: [] },
      ],
    };
    return { triggers: [on({ when: 'objectUsed', of: shrine.id, repeat: true }, asking)] };
  },

  reinforcements({ scenario, say }) {
    const at = scenario.start.find((point) => planOf(scenario).tileAt(cellOf(point)));
    const button = { name: say(texts.reinforcements), when: 'button', cost: 6, repeat: true } as const;
    return at && { triggers: [on(button, spawnAt(scenario, at))] };
  },

  race({ scenario, say }) {
    const timer = freshTimer(scenario, 'race');
    const begins = on(
      { when: 'gameStarted' },
      { kind: 'timer', timer, rounds: 15, label: say(texts.raceTimer) },
    );
    const ends = on(
      { when: 'timerEnded', of: timer },
      { kind: 'story', text: say(texts.raceEnds) },
      { kind: 'end', winner: 'overlord' },
    );
    return { triggers: [begins, ends] };
  },

  rule: ({ say }) => ({ triggers: [on({ when: 'always' }, { kind: 'remind', text: say(texts.rule) })] }),
};

export const RECIPE_IDS = Object.keys(RECIPES) as RecipeId[];

/** The draft with a common trigger filled in from what is on its map. Null if it lacks what the recipe needs. */
export function withRecipe({ scenario, selection }: Edit, id: RecipeId, language: Language): Scenario | null {
  const added = RECIPES[id]({ scenario, selection, say: (text) => inLanguage(text, language) });
  return added ? { ...scenario, ...added, triggers: [...scenario.triggers, ...added.triggers] } : null;
}
