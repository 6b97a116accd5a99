import type { Message } from '../../../core/message.ts';
import { dungeonGame } from '../../game.ts';
import { heroCard } from '../../model/cards.ts';
import { corePack } from '../../model/content/core-pack.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import type { Side } from '../../model/vocabulary.ts';
import { shippedScenarios } from '../../testing/shipped.ts';
import { newCampaign, regroup, withHero } from '../company.ts';
import { refuseDeparture, setupFor } from '../departure.ts';
import { loneAdventure } from '../lone-adventure.ts';
import { settle } from '../payout.ts';
import type { Company, Report, RosterHero } from '../records.ts';
import { newRosterHero } from '../roster.ts';
import { performTownAction, refuseTownAction } from '../town/index.ts';
import type { TownAction } from '../town-actions.ts';

const DUNGEON = shippedScenarios.find(({ id }) => id === 'drowned-bell');
if (!DUNGEON) throw new Error('The dungeon that these tests play is not shipped.');
const scenario = DUNGEON;

/** A hero whose id in the roster is that of the sheet. */
export const recruit = (sheet: string, level = 1): RosterHero => ({
  ...newRosterHero(sheet, heroCard(corePack, sheet)),
  level,
});

/** A party on its way through one dungeon, played again and again. */
export class Saga {
  company: Company;

  /** `chapters` gives the number of scenarios in each: 2 makes an epic. */
  constructor(heroes = [recruit('mordrog'), recruit('landrec')], chapters = [1, 1, 1, 1, 1, 1, 1]) {
    const definition = {
      ...loneAdventure(scenario),
      chapters: chapters.map((length) => ({ scenarios: new Array(length).fill(scenario.id) })),
    };
    this.company = regroup({ campaign: newCampaign('saga', definition, [scenario]), heroes: [] }, heroes);
  }

  get purses(): number[] {
    return this.company.heroes.map(({ coins }) => coins);
  }

  hero(id: string): RosterHero {
    const hero = this.company.heroes.find((each) => each.id === id);
    if (!hero) throw new Error(`${id} is not in the party.`);
    return hero;
  }

  set(id: string, changes: Partial<RosterHero>): this {
    this.company = withHero(this.company, { ...this.hero(id), ...changes });
    return this;
  }

  refusalOf(id: string, deed: TownAction): Message | null {
    return refuseTownAction({ pack: corePack, company: this.company, hero: this.hero(id) }, deed);
  }

  do(id: string, ...deeds: TownAction[]): this {
    for (const deed of deeds) {
      const refusal = this.refusalOf(id, deed);
      if (refusal) throw new Error(`${deed.kind} was refused: ${refusal.key}`);
      this.company = performTownAction({ pack: corePack, company: this.company, hero: this.hero(id) }, deed);
    }
    return this;
  }

  /** The next scenario, as it starts. */
  start(): DungeonState {
    const refusal = refuseDeparture(this.company);
    if (refusal) throw new Error(`Setting out was refused: ${refusal.key}`);
    const outcome = dungeonGame.start(setupFor(this.company, scenario, corePack), 1);
    if (!outcome.ok) throw new Error(`The game was refused: ${outcome.refusal.key}`);
    return outcome.state;
  }

  finish(state: DungeonState, winner: Side): Report {
    const result = { winner, reason: { key: 'result.objectives' } };
    const settled = settle(this.company, 'game', { ...state, result });
    if (!settled) throw new Error('Nothing was settled.');
    this.company = settled.company;
    return settled.report;
  }

  /** Plays the next scenario, which leaves these marks on these heroes. */
  play(winner: Side, marks: Record<string, Partial<Hero>> = {}): Report {
    const state = this.start();
    return this.finish(
      { ...state, heroes: state.heroes.map((hero) => ({ ...hero, ...marks[hero.id] })) },
      winner,
    );
  }
}
