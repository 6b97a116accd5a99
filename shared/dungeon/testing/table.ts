import { placeAt } from '../../grid/footprint.ts';
import { layoutIn } from '../board/ground.ts';
import { dungeonGame } from '../game.ts';
import type { Command } from '../model/commands.ts';
import { corePack } from '../model/content/core-pack.ts';
import type { Face, Pack } from '../model/content/schema.ts';
import type { DungeonEvent } from '../model/events.ts';
import { scenarioSchema } from '../model/scenario/schema.ts';
import { DEFAULT_OPTIONS, type Options } from '../model/setup.ts';
import type { DungeonState, Hero, Monster } from '../model/state.ts';
import type { Action, OrderKind } from '../model/vocabulary.ts';
import { figureById } from '../rules/figures/stats.ts';
import { applyPurely, brokenInvariants, expectWorded, messagesIn } from './invariants.ts';

type Point = [number, number];

export interface Sketch {
  /** A letter for each tile. Tiles named in `secret` are secret passages. */
  floor?: string[];
  secret?: string;
  /** Each hero's id, space and items. */
  party?: Record<string, { at: Point; items?: string[]; feats?: string[] }>;
  level?: number;
  options?: Partial<Options>;
  pack?: Pack;
  /** Anything else is copied into the scenario. */
  [field: string]: unknown;
}

export const hall = (width: number, height: number): string[] => new Array(height).fill('a'.repeat(width));

const text = (en: string) => ({ en });

export function sketchScenario({
  floor = hall(12, 8),
  secret = '',
  party: _party,
  level: _level,
  options: _options,
  pack: _pack,
  ...fields
}: Sketch) {
  const letters = [...new Set(floor.join('').replace(/[. ]/g, ''))];
  return scenarioSchema.parse({
    formatVersion: 1,
    id: 'sketch',
    version: '1',
    title: text('Sketch'),
    author: 'Oubliette',
    licence: 'MIT',
    levels: { min: 1, max: 6 },
    summary: text('A sketch'),
    story: { intro: text('In'), victory: text('Won'), defeat: text('Lost') },
    feats: false,
    floor,
    tiles: Object.fromEntries(letters.map((key) => [key, { name: text(key), secret: secret.includes(key) }])),
    objectives: [{ text: text('Never'), goal: { kind: 'counter', counter: 'never' } }],
    ...fields,
  });
}

/** A face as the rules write it: X, 1/3*, blank, surge or enh. */
function notation({ miss, range, damage, surges, enhancements }: Face): string {
  if (miss) return 'X';
  if (range !== undefined) return `${range}/${damage}${'*'.repeat(surges ?? 0)}`;
  if (surges) return 'surge';
  return enhancements ? 'enh' : 'blank';
}

/** A game played with physical dice, so that a test names every face that comes up. */
export class TestTable {
  state: DungeonState;
  events: DungeonEvent[];

  constructor(sketch: Sketch = {}) {
    const {
      party = { mordrog: { at: [0, 0] }, silhouette: { at: [0, 1] } },
      level = 1,
      pack = corePack,
    } = sketch;
    const scenario = sketchScenario({ start: Object.values(party).map(({ at }) => at), ...sketch });
    const options = { ...DEFAULT_OPTIONS, physicalDice: true, fewerQuestions: false, ...sketch.options };
    const recruits = Object.keys(party).map((hero) => ({ hero, items: [] }));
    const outcome = dungeonGame.start({ scenario, pack, level, options, party: recruits }, 1);
    if (!outcome.ok) throw new Error(outcome.refusal.key);
    this.state = outcome.state;
    this.events = outcome.events;
    for (const [id, { items = [], feats }] of Object.entries(party)) {
      if (feats) this.hero(id).feats = feats;
      this.hero(id).items = items.map((item) => ({ id: item, equipped: true, exhausted: false }));
    }
  }

  cell = (x: number, y: number) => layoutIn(this.state).cellOf([x, y]);
  pointOf = (id: string) => layoutIn(this.state).pointOf(figureById(this.state, id).place.cell);
  hero = (id: string) => figureById(this.state, id) as Hero;
  monster = (number = 1) => figureById(this.state, `m#${number}`) as Monster;
  view = (seat: string = 'table') => dungeonGame.view(this.state, seat);
  offers = (type: Command['type'], seat?: string) =>
    this.view(seat).offers.filter(({ command }) => command.type === type);
  logged = (key: string) => this.events.filter((event) => event.key === key).map(({ params }) => params);
  doorId = (index = 0) => layoutIn(this.state).doors[index].edges[0];
  path = (...points: Point[]) => points.map(([x, y]) => placeAt(this.cell(x, y)));

  get topic() {
    const { question } = this.state;
    return question?.kind === 'choice' ? question.topic : question?.kind;
  }

  /** The dice that wait to be rolled. */
  get dice() {
    return this.state.question?.kind === 'faces' ? this.state.question.roll.dice : null;
  }

  get explored() {
    return layoutIn(this.state)
      .tiles.filter(({ index }) => this.state.tiles[index] === 'explored')
      .map(({ key }) => key)
      .sort()
      .join('');
  }

  refusal(command: Command, seat: string = 'table') {
    const outcome = dungeonGame.apply(this.state, seat, command);
    return outcome.ok ? null : outcome.refusal.key;
  }

  do(command: Command, seat = 'table') {
    const outcome = applyPurely(this.state, seat, command);
    if (!outcome.ok) throw new Error(`${command.type} was refused: ${outcome.refusal.key}`);
    this.state = outcome.state;
    this.events.push(...outcome.events);
    const [broken] = brokenInvariants(this.state);
    if (broken) throw new Error(`After ${command.type}, ${broken}`);
    expectWorded([...outcome.events, ...messagesIn(this.view())]);
    return this;
  }

  play(figureId: string, action?: Action) {
    if (this.state.turn?.figureId !== figureId) this.do({ type: 'activate', figureId });
    return action ? this.do({ type: 'declare', action }) : this;
  }

  walk = (...points: Point[]) => this.do({ type: 'move', path: this.path(...points) });
  order = (order: OrderKind, ally?: string) => this.do({ type: 'order', order, ...(ally && { ally }) });
  endTurn = () => this.do({ type: 'endTurn' });

  /** With the first weapon that the active figure holds. */
  attackCommand(targetId: string): Command {
    const items = this.hero(this.state.turn.figureId).items ?? [];
    const isWeapon = ({ id }) => this.state.setup.pack.items.find((item) => item.id === id).weapon;
    const slot = items.findIndex((held) => held.equipped && isWeapon(held));
    return {
      type: 'attack',
      target: figureById(this.state, targetId).place.cell,
      weapon: slot < 0 ? null : slot,
    };
  }

  attack = (targetId: string) => this.do(this.attackCommand(targetId));

  /** Faces in the order of the dice, such as "0/4 0/2* enh blank". */
  roll(faces: string) {
    const names = faces.split(' ');
    if (names.length !== this.dice?.length)
      throw new Error(`The dice to roll are ${this.dice}, not ${faces}`);
    const indexes = this.dice.map((die, index) =>
      this.state.setup.pack.dice[die].map(notation).indexOf(names[index]),
    );
    if (indexes.includes(-1)) throw new Error(`${this.dice} cannot show ${faces}`);
    return this.do({ type: 'faces', faces: indexes });
  }

  /** By the key of its label, by its space, or else the recommended answer. */
  choose(wanted?: string | Point) {
    const offer = this.offers('choose').find(({ label, cells }) =>
      Array.isArray(wanted) ? cells?.[0] === this.cell(...wanted) : !wanted || label.key === wanted,
    );
    if (!offer) throw new Error(`The question (${this.topic}) has no answer ${wanted}`);
    return this.do(offer.command);
  }

  /** Rolls an attack, and takes the recommended use of its surges. */
  strike(targetId: string, faces: string) {
    this.attack(targetId).roll(faces);
    return this.topic === 'spend' ? this.choose() : this;
  }

  /** The first monster attacks a hero in the overlord's turn. */
  suffer(heroId: string, faces: string) {
    return this.toOverlord().play('m#1').attack(heroId).roll(faces);
  }

  /** Takes the first offer that lays this ability's template over exactly these figures. */
  attackAll(area: string, ...victims: string[]) {
    const offer = this.offers('attack').find(
      (each) =>
        each.command.area === area && !each.route && `${each.victims.toSorted()}` === `${victims.toSorted()}`,
    );
    if (!offer) throw new Error(`No ${area} is offered on ${victims}`);
    return this.do(offer.command);
  }

  /** Answers the open question with a feat. */
  feat(id: string) {
    const offer = this.offers('choose', 'heroes').find(({ feat }) => feat?.id === id);
    if (!offer) throw new Error(`The question (${this.topic}) does not offer ${id}`);
    return this.do(offer.command, 'heroes');
  }

  /** Every hero who has yet to finish does nothing more. */
  toOverlord() {
    const { round } = this.state;
    while (this.state.phase === 'heroes' && this.state.round === round) {
      if (!this.state.turn) this.play(this.state.heroes.find(({ done, life }) => !done && life > 0).id);
      this.endTurn();
    }
    return this;
  }

  nextRound() {
    this.toOverlord();
    return this.state.phase === 'overlord' ? this.do({ type: 'endOverlordTurn' }) : this;
  }
}

/** The hero at the west end of row 0, with a friend out of the way. At level 1 a beastman has 8 life and 2 armour. */
export function duel(hero: string, items: string[], monster: object, more = {}) {
  const party = { [hero]: { at: [0, 0], items }, kirga: { at: [0, 7] } };
  return new TestTable({ party, monsters: [{ kind: 'beastman', at: [1, 0], ...monster }], ...more });
}
