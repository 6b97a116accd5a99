import { byId } from '../content/lookup.ts';
import type { Space } from '../content/schema.ts';
import { ATTRIBUTES, type Attribute, COLOUR_OF, type Colour } from '../content/vocabulary.ts';
import { chanceToWin } from '../rules/odds.ts';
import type { Offer, PlayerView, RelicView } from '../view/schema.ts';
import { skillsIn } from './skills.ts';
import { worthOf, worthOfCard } from './worth.ts';

/** By this level a bot makes for the centre. It grows bolder as the game drags on, or as a nemesis nears its goal. */
function isReady(view: RelicView, me: PlayerView): boolean {
  const hasRelic = me.assets.some(({ card }) => view.cards[card]?.deck === 'relic');
  const haste = Math.max(view.round / 15, ...view.players.map(({ infamy }) => infamy / 6));
  return hasRelic && me.level + haste >= skillsIn(view).readyLevel && me.life + haste >= 6;
}

/** How much a bot would like to be in the Middle tier rather than the Outer. */
export function pullInwards(view: RelicView, me: PlayerView): number {
  if (me.role === 'nemesis') return me.level >= 4 ? skillsIn(view).appetite ** 2 : -1;
  if (isReady(view, me)) return 12;
  return me.level >= 7 ? 1 : -3;
}

function worthOfTier(view: RelicView, me: PlayerView, space: Space): number {
  const pull = pullInwards(view, me);
  if (space.tier === 'inner') return pull > 10 ? 100 : -100;
  if (space.tier === 'palace') return pull > 10 ? 0 : 10;
  if (space.tier === 'middle') return pull + (space.exit?.kind === 'guardian' && pull > 10 ? 3 : 0);
  if (space.tier === 'sol') {
    const isCourting =
      me.role === 'character' &&
      me.champions.length === 0 &&
      me.level >= 2 &&
      me.id % 2 === 1 &&
      !skillsIn(view).plans;
    return isCourting && pull < 10 ? 3 : -3;
  }
  return space.crossing ? Math.max(0, pull * 0.7) : 0;
}

/** What beating one enemy of that attribute does for the mission in hand. */
function worthToMission(view: RelicView, { mission }: PlayerView, attribute: Attribute): number {
  const goal = view.cards[mission?.card ?? '']?.goal;
  if (!mission || goal?.to !== 'beat' || (goal.on !== 'any' && goal.on !== attribute)) return 0;
  return skillsIn(view).errand / (goal.n - mission.progress);
}

/** About this share of a Threat deck is enemies of its own colour, of about this value. */
const USUAL_ENEMY = { share: 0.6, value: 4 };

function worthOfThreat(view: RelicView, me: PlayerView, colour: Colour): number {
  const attribute = ATTRIBUTES.find((each) => COLOUR_OF[each] === colour);
  if (!attribute) return 1;
  const { share, value } = USUAL_ENEMY;
  const odds = chanceToWin({ sum: me.attributes[attribute], dice: 1 }, { sum: value, dice: 1 });
  const fight = odds * (value + worthToMission(view, me, attribute)) - (1 - odds) * (10 / me.life);
  return share * fight + (1 - share) * 2;
}

function worthOfCards(view: RelicView, me: PlayerView, space: Space, odds = 1): number {
  const cards = (view.lying[space.id] ?? [])
    .flatMap((id) => view.cards[id] ?? [])
    .filter(({ deck }) => (deck === 'imperium') === (me.role === 'nemesis'));
  const prizes = cards.map((card) => {
    if (card.type === 'encounter' || card.type === 'event') return worthOf(me, card.effects);
    return worthOfCard(me, card) + worthOf(me, card.reward);
  });
  const known = odds * prizes.reduce((sum, prize) => sum + prize, 0) - (1 - odds) * (1 + 10 / me.life);
  const unknown = Math.max(0, space.icons.length - cards.length);
  const { plans } = skillsIn(view);
  if (plans && me.role === 'character' && cards.length + unknown > 0) {
    const lying = cards.map(({ attribute }) => (attribute ? odds * worthToMission(view, me, attribute) : 0));
    const drawn = space.icons.slice(cards.length).map((colour) => worthOfThreat(view, me, colour));
    return [...lying, ...drawn].reduce((sum, worth) => sum + worth, known);
  }
  if (cards.length > 0 || unknown > 0)
    return known + unknown * skillsIn(view).appetite * (me.life > 2 ? 1 + me.level / 6 : 0);
  return me.role === 'nemesis' ? 3 : worthOf(me, space.effects);
}

export const worthOfAttack = (me: PlayerView, odds: number): number =>
  odds * (me.role === 'nemesis' ? 9 : 5) - (1 - odds) * (2 + 10 / me.life);

export function worthOfMove(view: RelicView, me: PlayerView, offer: Omit<Offer, 'id' | 'label'>): number {
  const space = byId(view.spaces, offer.space ?? '');
  const goal = view.cards[me.mission?.card ?? '']?.goal;
  const errand = goal?.to === 'visit' && goal.spaces.includes(space.id) ? skillsIn(view).errand : 0;
  const lasting = worthOfTier(view, me, space) + errand - (offer.cost ?? 0) / 2;
  if (offer.kind === 'jump') return lasting;
  const attack = offer.attackOdds === undefined ? -Infinity : worthOfAttack(me, offer.attackOdds);
  return lasting + Math.max(attack, worthOfCards(view, me, space, offer.odds));
}

/** Odds come with a lit space. Before the roll, a bot assumes these. */
const GUESSED_ODDS = 0.6;
const FACES = [1, 2, 3, 4, 5, 6];

/** The better of the two spaces that lie that far round the ring, or the Guardian's gate on the way. */
function worthOfDistance(view: RelicView, me: PlayerView, distance: number): number {
  const here = byId(view.spaces, me.space ?? '');
  const ring = view.spaces.filter(({ tier }) => tier === here.tier);
  const spaceAt = (steps: number): Space => ring.at((ring.indexOf(here) + steps) % ring.length) ?? here;
  const passed = FACES.slice(0, distance).flatMap((face) => [spaceAt(face - 1), spaceAt(1 - face)]);
  const gate = isReady(view, me) && passed.find(({ exit }) => exit?.kind === 'guardian')?.exit?.to;
  const ends = [spaceAt(distance).id, spaceAt(-distance).id, ...(gate ? [gate] : [])];
  return Math.max(...ends.map((space) => worthOfMove(view, me, { kind: 'move', space, odds: GUESSED_ODDS })));
}

/** What playing a card as the move gains over rolling, less what the card is worth keeping. */
export function worthOfFixedMove(view: RelicView, me: PlayerView, distance: number): number {
  const { worthwhileMove } = skillsIn(view);
  if (worthwhileMove === Infinity) return -Infinity;
  const rolling = FACES.reduce((sum, face) => sum + worthOfDistance(view, me, face), 0) / FACES.length;
  return worthOfDistance(view, me, distance) - rolling - worthwhileMove;
}
