import { randomBelow, seededRandom } from '../core/random.ts';
import { byId } from './content/lookup.ts';
import { seatForGuide } from './guide/head-start.ts';
import { message } from './messages/index.ts';
import type { RelicSetup } from './setup.ts';
import type { Deck, Player, RelicState } from './state.ts';
import { Step } from './step.ts';

function decksOf({ pack, options }: RelicSetup): Record<string, Deck> {
  const decks: Record<string, { pile: string[]; discards: string[] }> = {};
  for (const { id, deck, set, copies } of pack.cards) {
    if (deck === 'kit' || (set !== 'base' && !options[set])) continue;
    decks[deck] ??= { pile: [], discards: [] };
    decks[deck].pile.push(...Array.from({ length: copies }, () => id));
  }
  return decks;
}

function tokensOf({ pack, options, seats }: RelicSetup): Record<string, number> {
  if (!options.halls || seats.every(({ role }) => role === 'character')) return {};
  return Object.fromEntries(
    pack.spaces.filter(({ tokens }) => tokens > 0).map(({ id, tokens }) => [id, tokens]),
  );
}

const emptySeat = ({ role, bot }: RelicSetup['seats'][number], id: number): Player => ({
  id,
  role,
  bot,
  sheet: null,
  space: null,
  eliminated: false,
  missesTurn: false,
  stalled: false,
  attributes: { strength: 0, willpower: 0, cunning: 0 },
  life: 0,
  level: 0,
  influence: 0,
  infamy: 0,
  seals: 0,
  hand: [],
  assets: [],
  trophies: [],
  corruption: [],
  mission: null,
  completed: [],
  affiliations: [],
  champions: [],
});

/** The table as it is laid out, with each seat about to choose its sheet (R2.1). */
export function setUp(setup: RelicSetup, seed: number): Step {
  const { pack, options, seats } = setup;
  const dice = { random: seededRandom(seed) };
  const scenario = setup.scenario ?? pack.scenarios[randomBelow(dice, pack.scenarios.length)]?.id ?? '';
  const state: RelicState = {
    pack,
    options: { ...options, reading: options.reading ?? 'aid' },
    scenario,
    ...(setup.guided && { guided: true }),
    random: dice.random,
    round: 0,
    turn: null,
    players: seats.map(emptySeat),
    unusedSheets: pack.sheets.map(({ id }) => id),
    declinedSheets: [],
    decks: decksOf(setup),
    lying: {},
    tokens: tokensOf(setup),
    offered: [],
    shown: [],
    contest: null,
    pending: [],
    question: null,
    result: null,
  };
  const step = new Step(state);
  step.events.push(message('relic.log.scenario', { name: byId(pack.scenarios, scenario).name }));
  if (setup.guided) seatForGuide(step);
  else for (const { id } of state.players) step.queue(id, [{ do: 'sheet.offer' }]);
  return step;
}
