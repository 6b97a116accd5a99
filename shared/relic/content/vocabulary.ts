import { z } from 'zod';

export const ATTRIBUTES = ['strength', 'willpower', 'cunning'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const COLOURS = ['red', 'blue', 'yellow', 'orange'] as const;
export type Colour = (typeof COLOURS)[number];

export const COLOUR_OF: Record<Attribute, Colour> = { strength: 'red', willpower: 'blue', cunning: 'yellow' };

/** A nemesis has one attribute, which is therefore its best. */
const RANKED = [...ATTRIBUTES, 'best', 'worst'] as const;
export type Ranked = (typeof RANKED)[number];

const TWO_WAY = [...RANKED, 'life', 'influence', 'power', 'infamy', 'corruption'] as const;
export const GAINS = [...TWO_WAY, 'level', 'completed', 'relic', 'wargear', 'nemesisCard', 'seal'] as const;
export const LOSSES = [...TWO_WAY, 'trophy', 'asset', 'affiliation'] as const;
export type Gain = (typeof GAINS)[number];
export type Loss = (typeof LOSSES)[number];

/** What anyone at the table can count. */
export const COUNTS = [
  'life',
  'influence',
  'power',
  'level',
  'corruption',
  'trophy',
  'asset',
  'relic',
  'affiliation',
  'seal',
] as const;
export type Count = (typeof COUNTS)[number];

export const TEST_BASES = [...RANKED, 'any', 'influence'] as const;
export type TestBasis = (typeof TEST_BASES)[number];

export const PLAIN_EFFECTS = [
  'missTurn',
  'teleport',
  'ascend',
  'newMission',
  'champion',
  'powerShop',
  'wargearShop',
  'healing',
  'cross',
  'win',
  'eliminate',
] as const;
export type PlainEffect = (typeof PLAIN_EFFECTS)[number];

/** All that a card, a space, a sheet or a scenario can do. Saves hold these names. */
export type Effect =
  | { do: 'gain'; what: Gain; n: number }
  | { do: 'lose'; what: Loss; n: number; per?: Count }
  | { do: 'test'; on: TestBasis; target: number; pass: Effect[]; fail: Effect[] }
  | { do: 'fight'; attribute: Attribute; value: number; pass: Effect[]; fail: Effect[] }
  | { do: 'choose'; options: Effect[][] }
  | { do: 'may'; cost: number; effects: Effect[] }
  | { do: 'roll'; plus?: Count; results: { from: number; effects: Effect[] }[] }
  | { do: 'when'; what: Count; atLeast: number; effects: Effect[] }
  | { do: 'each'; whom: 'characters' | 'nearby' | 'nemeses'; effects: Effect[] }
  | { do: 'join'; among: string[] }
  | { do: 'goTo'; space: string }
  | { [Name in PlainEffect]: { do: Name } }[PlainEffect];

const amount = z.int().min(1).max(30);
const count = z.enum(COUNTS);
export const attributeSchema = z.enum(ATTRIBUTES);

export const effectsSchema: z.ZodType<Effect[]> = z.lazy(() => z.array(effectSchema));
const outcomes = { pass: effectsSchema, fail: effectsSchema };

const effectSchema: z.ZodType<Effect> = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('gain'), what: z.enum(GAINS), n: amount }),
  z.strictObject({ do: z.literal('lose'), what: z.enum(LOSSES), n: amount, per: count.optional() }),
  z.strictObject({ do: z.literal('test'), on: z.enum(TEST_BASES), target: amount, ...outcomes }),
  z.strictObject({ do: z.literal('fight'), attribute: attributeSchema, value: amount, ...outcomes }),
  z.strictObject({ do: z.literal('choose'), options: z.array(effectsSchema).min(2) }),
  z.strictObject({ do: z.literal('may'), cost: z.int().min(0), effects: effectsSchema }),
  z.strictObject({
    do: z.literal('roll'),
    plus: count.optional(),
    results: z.array(z.strictObject({ from: amount, effects: effectsSchema })).min(1),
  }),
  z.strictObject({ do: z.literal('when'), what: count, atLeast: amount, effects: effectsSchema }),
  z.strictObject({
    do: z.literal('each'),
    whom: z.enum(['characters', 'nearby', 'nemeses']),
    effects: effectsSchema,
  }),
  z.strictObject({ do: z.literal('join'), among: z.array(z.string()) }),
  z.strictObject({ do: z.literal('goTo'), space: z.string() }),
  z.strictObject({ do: z.enum(PLAIN_EFFECTS) }),
]);

const EFFECT_NAMES: readonly string[] = [
  ...['gain', 'lose', 'test', 'fight', 'choose', 'may', 'roll', 'when', 'each', 'join', 'goTo'],
  ...PLAIN_EFFECTS,
];

export const isEffect = (work: { do: string }): work is Effect => EFFECT_NAMES.includes(work.do);

/** The lists of effects that lie inside one. */
export function branchesOf(effect: Effect): Effect[][] {
  if ('pass' in effect) return [effect.pass, effect.fail];
  if ('options' in effect) return effect.options;
  if ('results' in effect) return effect.results.map(({ effects }) => effects);
  return 'effects' in effect ? [effect.effects] : [];
}

export const MOMENTS = [
  'turnStart',
  'winBattle',
  'loseBattle',
  'beatCharacter',
  'beatAgents',
  'levelUp',
] as const;
export type Moment = (typeof MOMENTS)[number];

const scope = z.enum([...ATTRIBUTES, 'any']);
export type Scope = z.infer<typeof scope>;

/** What holds for as long as its card or sheet is in play, or for one roll if it is a boost. */
export const traitSchema = z.discriminatedUnion('is', [
  z.strictObject({ is: z.enum(['battle', 'skill']), on: scope, n: z.int() }),
  z.strictObject({ is: z.enum(['extraDie', 'reroll', 'ward', 'evade']), on: scope }),
  z.strictObject({ is: z.literal('limit'), of: z.enum(['power', 'asset']), n: z.int() }),
  z.strictObject({ is: z.literal('stride') }),
  z.strictObject({ is: z.literal('forbid'), what: z.enum(['evade', 'substitute']) }),
  z.strictObject({ is: z.literal('trigger'), at: z.enum(MOMENTS), effects: effectsSchema }),
]);
export type Trait = z.infer<typeof traitSchema>;

export const goalSchema = z.discriminatedUnion('to', [
  z.strictObject({ to: z.literal('beat'), on: scope, n: amount }),
  z.strictObject({ to: z.literal('pass'), n: amount }),
  z.strictObject({ to: z.literal('visit'), spaces: z.array(z.string()).min(1) }),
  z.strictObject({ to: z.literal('hold'), what: count, n: amount }),
]);
export type Goal = z.infer<typeof goalSchema>;
