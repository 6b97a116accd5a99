import { featCard } from '../../content.ts';
import { activeFigure, bossOf, cellsOf, iconOf, isHero, nameOf } from '../../figures/stats.ts';
import { refuseCommand, refuseSeat } from '../../handlers/index.ts';
import { message } from '../../messages/index.ts';
import { mayAct, type Seat, seesHand } from '../../seats.ts';
import type { DungeonState, Figure } from '../../state.ts';
import { BOSS_TRICK_COST } from '../../threat.ts';
import { figuresYetToAct } from '../../turns/rounds.ts';
import type { Offer } from '../schema.ts';
import { attackOffers } from './attacks.ts';
import { allyOffers, chestOffers, doorOffers, moveOffers } from './board.ts';
import { actionOffers, fatigueOffer, gearOffers, itemDeedOffers, orderOffers, swapOffers } from './hero.ts';
import { Planner } from './planner.ts';

function deedOffers(state: DungeonState, seat: Seat, actor: Figure): Offer[] {
  const planner = new Planner({ state, actor, seesSecrets: seat.seesSecrets });
  const offers = [...attackOffers(planner), ...doorOffers(planner)];
  if (isHero(actor)) {
    const allies = state.heroes.filter((ally) => ally !== actor);
    offers.push(...chestOffers(planner), ...allies.flatMap((ally) => allyOffers(planner, ally)));
    offers.push(...orderOffers(planner, actor), ...itemDeedOffers(planner, actor));
    if (state.turn?.allowance) offers.push(fatigueOffer(planner));
  }
  return [...offers, ...moveOffers(planner)];
}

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

function turnOffers(state: DungeonState, active: Figure): Offer[] {
  const offers: Offer[] = [];
  if (isHero(active))
    offers.push(...(state.turn?.allowance ? [] : actionOffers(state, active)), ...gearOffers(state, active));
  if (bossOf(state, active)?.final) {
    const detail = message('detail.bossAim', { cost: BOSS_TRICK_COST });
    offers.push({
      label: message('offer.order.aim'),
      detail,
      icon: 'bullseye',
      command: { type: 'bossAim' },
    });
  }
  return [
    ...offers,
    { label: message('offer.endTurn'), icon: 'sands-of-time', command: { type: 'endTurn' } },
  ];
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

export function offersFor(state: DungeonState, seat: Seat): Offer[] {
  if (state.result) return [];
  if (state.question) return answerOffers(state, seat);
  const active = activeFigure(state);
  const plain = [
    ...activationOffers(state, active),
    ...(active ? turnOffers(state, active) : []),
    ...state.heroes.flatMap((hero) => swapOffers(state, hero)),
    sideOffer(state),
  ]
    .filter(({ command }) => !refuseSeat(state, seat, command))
    .map((offer) => {
      const refusal = refuseCommand(state, seat, offer.command);
      return refusal ? { ...offer, refusal } : offer;
    });
  return active && mayAct(state, seat) ? [...plain, ...deedOffers(state, seat, active)] : plain;
}
