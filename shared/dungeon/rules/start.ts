import { seededRandom } from '../../core/random.ts';
import { placeAt } from '../../grid/footprint.ts';
import { layoutIn, startCell } from '../board/ground.ts';
import { layoutOf } from '../model/scenario/layout.ts';
import { withOwnContent } from '../model/scenario/own-content.ts';
import { type DungeonSetup, NO_BOTS } from '../model/setup.ts';
import type { DungeonState } from '../model/state.ts';
import { treasureDeck } from './explore/loot.ts';
import { revealTile } from './explore/reveal.ts';
import { dealFeats } from './feats/deal.ts';
import { nearestFree } from './figures/placement.ts';
import { newHero } from './figures/spawn.ts';
import { newBoulder, newDoor, newTrap, newTreasure } from './furnishing.ts';
import { react } from './powers/react.ts';
import { Step } from './step.ts';
import { announce } from './triggers.ts';

function emptyDungeon(setup: DungeonSetup, seed: number): DungeonState {
  const { scenario, level, options, bots = NO_BOTS } = setup;
  const pack = withOwnContent(setup.pack, scenario);
  const layout = layoutOf(scenario);
  return {
    setup: { scenario, pack, level },
    options: { ...options },
    bots: { ...bots },
    lent: null,
    random: seededRandom(seed),
    round: 0,
    phase: 'heroes',
    threat: 0,
    threatWaits: false,
    overlordPasses: false,
    guardsCalled: false,
    heroes: [],
    escorts: [],
    monsters: [],
    holds: [],
    swooperId: null,
    stowed: [],
    monstersSeen: 0,
    tiles: layout.tiles.map(() => 'unexplored'),
    doors: scenario.doors.map(newDoor),
    traps: scenario.traps.map((trap, spec) => newTrap(layout, trap, spec)),
    rollers: scenario.boulders.map((boulder) => newBoulder(layout, boulder)),
    rollersSeen: 0,
    searched: { traps: [], passages: [] },
    leversPulled: [],
    freed: [],
    treasure: scenario.treasure.map((spec) => newTreasure(layout, pack, spec)),
    terrain: [],
    keys: [],
    deck: treasureDeck(pack, level, options.boxTreasures),
    discards: [],
    featDeck: scenario.feats
      ? pack.feats.flatMap(({ id, copies }) => new Array<string>(copies).fill(id))
      : [],
    turn: null,
    suspended: [],
    attack: null,
    pending: [],
    question: null,
    lastRoll: null,
    counters: [],
    timers: [],
    endedTimers: [],
    firedTriggers: [],
    slainBosses: [],
    objectivesMet: scenario.objectives.map(() => false),
    hint: null,
    ...(setup.flags && { flags: setup.flags }),
    ...(setup.traced && { trace: scenario.triggers.map(() => ({ fired: 0, lastRound: 0, miss: null })) }),
    result: null,
  };
}

/** Heroes are seated before their tiles are revealed, as the monsters there depend on their number. */
function seatParty(step: Step, party: DungeonSetup['party']): void {
  const { state } = step;
  const layout = layoutIn(state);
  const spaces = state.setup.scenario.start.slice(0, party.length).map((point) => layout.cellOf(point));
  const tiles = [...new Set(spaces.flatMap((cell) => layout.tileAt(cell) ?? []))];
  const lit: DungeonState = {
    ...state,
    tiles: layout.tiles.map((tile) => (tiles.includes(tile) ? 'explored' : 'unexplored')),
  };
  for (const [index, recruit] of party.entries()) {
    const wanted = placeAt(spaces[index] ?? startCell(state));
    state.heroes.push(newHero(state, recruit, nearestFree(lit, [1, 1], wanted, null) ?? wanted));
  }
  for (const tile of tiles) revealTile(step, tile);
}

export function setUp(setup: DungeonSetup, seed: number): Step {
  const step = new Step(emptyDungeon(setup, seed), react);
  step.log('story.told', { title: setup.scenario.title, text: setup.scenario.story.intro });
  seatParty(step, setup.party);
  announce(step, 'gameStarted');
  step.state.pending.push(...dealFeats(step, step.state.heroes).reverse(), { kind: 'round.begin' });
  return step;
}
