import { featCard } from '../../model/cards.ts';
import type { Command } from '../../model/commands.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure, Hero } from '../../model/state.ts';
import { holdsOn } from '../../rules/figures/holds.ts';
import {
  activeFigure,
  bossOf,
  cellsOf,
  enemiesOf,
  heroesSide,
  iconOf,
  isSwallowed,
  nameOf,
  partyMember,
} from '../../rules/figures/stats.ts';
import { refuseCommand, refuseSeat } from '../../rules/handlers/index.ts';
import { mayAct, type Seat, seesHand } from '../../rules/seats.ts';
import { BOSS_TRICK_COST } from '../../rules/threat.ts';
import { figuresYetToAct } from '../../rules/turns/yet-to-act.ts';
import type { OfferSource } from '../offers-of.ts';
import type { Offer } from '../schema.ts';
import { attackOffers } from './attacks.ts';
import { allyOffers, chestOffers, doorOffers, leverOffers, lookOffers, moveOffers } from './board.ts';
import {
  actionOffers,
  fatigueOffer,
  featOffers,
  gearOffers,
  itemDeedOffers,
  knackOffers,
  orderOffers,
  swapOffers,
} from './hero.ts';
import { Planner } from './planner.ts';
import { powerOffers } from './powers.ts';
import { buttonOffers, objectOffers } from './quest.ts';

function activationOffers(state: DungeonState, active: Figure | undefined): Offer[] {
  return figuresYetToAct(state)
    .filter((figure) => figure !== active)
    .map((figure) => ({
      label: message('offer.activate', { who: nameOf(state, figure) }),
      icon: iconOf(state, figure),
      cells: cellsOf(state, figure),
      figureId: figure.id,
      command: { type: 'activate', figureId: figure.id },
    }));
}

function bossOffers(state: DungeonState, active: Figure): Offer[] {
  if (!bossOf(state, active)?.final) return [];
  const detail = message('detail.bossAim', { cost: BOSS_TRICK_COST });
  return [{ label: message('offer.order.aim'), detail, icon: 'bullseye', command: { type: 'bossAim' } }];
}

function releaseOffers(state: DungeonState, active: Figure): Offer[] {
  return enemiesOf(state, active)
    .filter((enemy) => holdsOn(state, enemy).some(({ holderId }) => holderId === active.id))
    .map((enemy) => ({
      label: message('offer.release', { target: nameOf(state, enemy) }),
      icon: 'grab',
      figureId: enemy.id,
      command: { type: 'release', figureId: enemy.id },
    }));
}

function sideOffer({ phase }: DungeonState): Offer {
  if (phase === 'overlord')
    return {
      label: message('offer.endOverlordTurn'),
      icon: 'crowned-skull',
      command: { type: 'endOverlordTurn' },
    };
  return {
    label: message('offer.retreat'),
    detail: message('detail.retreat'),
    icon: 'exit-door',
    command: { type: 'retreat' },
  };
}

function answerOffers(state: DungeonState, seat: Seat): Offer[] {
  const { question } = state;
  if (question?.kind !== 'choice' || !mayAct(state, seat)) return [];
  return question.choices.flatMap(({ effects: _effects, feat, ...look }, choice) => {
    const offer: Offer = { ...look, command: { type: 'choose', choice } };
    if (feat === undefined) return [offer];
    return seesHand(state, seat, question.figureId)
      ? [{ ...offer, feat: featCard(state.setup.pack, feat) }]
      : [];
  });
}

/** Offers that are worked out together, with the types of command that they hold. */
type Group = readonly [types: readonly Command['type'][], make: () => Offer[]];

function plainGroups(state: DungeonState, seat: Seat): Group[] {
  const active = activeFigure(state);
  const hero = partyMember(state, active?.id);
  const ofHero = (make: (hero: Hero) => Offer[]) => (): Offer[] => (hero ? make(hero) : []);
  const ofActive = (make: (state: DungeonState, active: Figure) => Offer[]) => (): Offer[] =>
    active ? make(state, active) : [];
  const groups: Group[] = [
    [['activate'], () => activationOffers(state, active)],
    [['declare'], ofHero((own) => (state.turn?.allowance ? [] : actionOffers(state, own)))],
    [['equip', 'drop'], ofHero((own) => gearOffers(state, own))],
    [['playFeat'], ofHero((own) => featOffers(state, seat, own))],
    [['useAbility'], ofHero((own) => knackOffers(state, own))],
    [['usePower'], ofActive(powerOffers)],
    [['pressButton'], () => buttonOffers(state, seat)],
    [['bossAim'], ofActive(bossOffers)],
    [['release'], ofActive(releaseOffers)],
    [
      ['endTurn'],
      ofActive(() => [
        { label: message('offer.endTurn'), icon: 'sands-of-time', command: { type: 'endTurn' } },
      ]),
    ],
    [['swapOrder'], () => state.heroes.flatMap((own) => swapOffers(state, own))],
    [['endOverlordTurn', 'retreat'], () => [sideOffer(state)]],
  ];
  const checked = (offer: Offer): Offer[] => {
    if (refuseSeat(state, seat, offer.command)) return [];
    const refusal = refuseCommand(state, seat, offer.command);
    return [refusal ? { ...offer, refusal } : offer];
  };
  return groups.map(([types, make]) => [types, () => make().flatMap(checked)]);
}

function deedGroups(state: DungeonState, seat: Seat): Group[] {
  const actor = activeFigure(state);
  if (!actor || !mayAct(state, seat)) return [];
  const planner = new Planner({ state, actor, seesSecrets: seat.seesSecrets });
  const attacks: Group = [['attack'], () => attackOffers(planner)];
  if (isSwallowed(actor)) return [attacks];
  const hero = partyMember(state, actor.id);
  const herosOwn: Group[] = hero
    ? [
        [['chest'], () => chestOffers(planner)],
        [['lever'], () => leverOffers(planner)],
        [['useObject', 'takeObject', 'dropObject'], () => objectOffers(planner)],
        [
          ['order', 'freeFromWeb'],
          () => heroesSide(state).flatMap((ally) => (ally === hero ? [] : allyOffers(planner, ally))),
        ],
        [['look'], () => lookOffers(planner)],
        [['order'], () => orderOffers(planner, hero)],
        [['drink', 'give'], () => itemDeedOffers(planner, hero)],
        [['buyMovement'], () => (state.turn?.allowance ? [fatigueOffer(planner)] : [])],
      ]
    : [];
  return [attacks, [['door'], () => doorOffers(planner)], ...herosOwn, [['move'], () => moveOffers(planner)]];
}

function groupsFor(state: DungeonState, seat: Seat): Group[] {
  if (state.result) return [];
  if (state.question) return [[['choose'], () => answerOffers(state, seat)]];
  return [...plainGroups(state, seat), ...deedGroups(state, seat)];
}

/** Gives a seat's offers of some types of command, or with null all of them. Each group is worked out once, when it is first wanted. */
export function offerSource(state: DungeonState, seat: Seat): OfferSource {
  let groups: Group[] | undefined;
  const made = new Map<Group, Offer[]>();
  return (wanted) => {
    groups ??= groupsFor(state, seat);
    const isWanted = (type: Command['type']): boolean => wanted?.includes(type) ?? true;
    return groups
      .filter(([types]) => types.some(isWanted))
      .flatMap((group) => {
        const offers = made.get(group) ?? group[1]();
        made.set(group, offers);
        return offers.filter(({ command }) => isWanted(command.type));
      });
  };
}
