import { itemCard } from '../model/cards.ts';
import type { Effect, EffectOf } from '../model/effects.ts';
import type { DungeonState, Figure, Hero, Monster, Roller } from '../model/state.ts';
import { CODED_ABILITIES } from './abilities/index.ts';
import { landBlow, offerPotion, offerShield, raiseShield, spendPotion, wardBlow } from './attack/blow.ts';
import { gatherDice, offerDaze } from './attack/pool.ts';
import { offerReroll } from './attack/reroll.ts';
import { resolveAttack } from './attack/resolve.ts';
import { beginAttack, bossDodges, endAttack, offerBossDodge, rollAttack } from './attack/sequence.ts';
import { buyDie, offerSpend } from './attack/spending.ts';
import { attackUnderWay, type UnderWay } from './attack/under-way.ts';
import { doDeed } from './deeds/attempt.ts';
import { roll } from './dice.ts';
import { cashTreasure, drawTreasure, resolveDarkRelic } from './explore/loot.ts';
import { lookOut, revealZone } from './explore/zones.ts';
import { offerPick } from './feats/deal.ts';
import { playFeat, resolveFeat } from './feats/play.ts';
import { takeFeat } from './feats/take.ts';
import { openWindow } from './feats/windows.ts';
import { enterBelly } from './figures/belly.ts';
import { placeFigure, settleFigures, stepAside } from './figures/enter.ts';
import { drop, keep, receive, trimPack } from './figures/inventory.ts';
import { landWardedWounds, loseLife, slay } from './figures/life.ts';
import { figureById, heroById } from './figures/stats.ts';
import { offerFoundAmbush, placeAmbusher } from './hazards/ambush.ts';
import { rollBoulder } from './hazards/boulder.ts';
import { resolveCaveIn, resolveSpikedPit } from './hazards/collapsing.ts';
import { advanceWall } from './hazards/crushing-wall-advance.ts';
import { burnInBelly } from './hazards/digestion.ts';
import { resolveDarts, slipOnIce } from './hazards/ground.ts';
import { rollerById } from './hazards/rollers.ts';
import { springTrap } from './hazards/trap-springing.ts';
import { disarm } from './hazards/traps.ts';
import { resolveAct, resumeAct } from './powers/act.ts';
import { offerStrike } from './powers/actions/attacks.ts';
import { shedToken } from './powers/actions/figures.ts';
import { moveFamiliar, offerFamiliarMove } from './powers/familiar-move.ts';
import { offerPrevention } from './powers/prevent.ts';
import { applyPower, offerPower } from './powers/use.ts';
import { readRoll } from './quest/actions/branching.ts';
import { runTriggerAction } from './quest/actions/index.ts';
import type { Step } from './step.ts';
import { offerGuard, strikeFromGuard } from './turns/guard.ts';
import { aimAfterMove, offerGuardMove, stepOnGuard } from './turns/guard-move.ts';
import { bleed, fadeInvisibility, lingeringRolls, shedTokens } from './turns/lingering.ts';
import { resolveOrder } from './turns/orders.ts';
import { beginOverlordTurn, beginRound } from './turns/rounds.ts';
import { allowTurn, beginTurn, closeTurn, endTurn } from './turns/turn.ts';
import { walk } from './turns/walk.ts';
import { arrive, payForWanderer, reclaimFigure, vanish } from './wanderers.ts';

type Resolver<Work> = (step: Step, effect: Work) => void;
type About<Subject, Work> = (step: Step, subject: Subject, effect: Work) => unknown;

/** An effect is dropped if what it is about has left the board. */
function about<Subject, Work>(
  find: (state: DungeonState, effect: Work) => Subject | null | undefined,
  resolve: About<Subject, Work>,
): Resolver<Work> {
  return (step, effect) => {
    const subject = find(step.state, effect);
    if (subject) resolve(step, subject, effect);
  };
}

const onFigure = <Work extends { figureId: string }>(resolve: About<Figure, Work>): Resolver<Work> =>
  about((state, { figureId }) => figureById(state, figureId), resolve);
const onHero = <Work extends { figureId: string }>(resolve: About<Hero, Work>): Resolver<Work> =>
  about((state, { figureId }) => heroById(state, figureId), resolve);
const onMonster = <Work extends { figureId: string }>(resolve: About<Monster, Work>): Resolver<Work> =>
  about((state, { figureId }) => state.monsters.find(({ id }) => id === figureId), resolve);
const onAttack = <Work>(resolve: About<UnderWay, Work>): Resolver<Work> => about(attackUnderWay, resolve);

const onRoller = <Work extends { rollerId: number }>(resolve: About<Roller, Work>): Resolver<Work> =>
  about((state, { rollerId }) => rollerById(state, rollerId), resolve);

const RESOLVERS: { [Kind in Effect['kind']]: Resolver<EffectOf<Kind>> } = {
  roll: (step, { request }) => roll(step, request),
  'round.begin': beginRound,
  'overlord.begin': beginOverlordTurn,
  'turn.begin': onFigure((step, figure, { arrival }) => beginTurn(step, figure, arrival)),
  'turn.linger': onFigure((step, figure) => step.queue(...lingeringRolls(step.state, figure))),
  'turn.allow': onFigure(allowTurn),
  'turn.end': onFigure(endTurn),
  'turn.close': onFigure(closeTurn),
  'tokens.bleed': onFigure(bleed),
  'potion.fade': onHero(fadeInvisibility),
  'belly.burn': onHero(burnInBelly),
  'belly.enter': onHero((step, hero, { monsterId }) => enterBelly(step, hero, monsterId)),
  'zone.look': onHero(lookOut),
  'zone.reveal': (step, { cell }) => revealZone(step, cell),
  'search.traps': onHero(resolveOrder),
  'figures.settle': settleFigures,
  'tokens.shed': onFigure((step, figure, { token }) => shedTokens(step, figure, token)),
  walk: onFigure(walk),
  deed: onFigure(doDeed),
  place: onFigure((step, figure, { to }) => placeFigure(step, figure, to)),
  'place.chosen': onFigure((step, figure, { to }) => stepAside(step, figure, to)),
  'guard.window': offerGuard,
  'guard.move': onHero(offerGuardMove),
  'guard.step': onHero(stepOnGuard),
  'guard.aim': onHero(aimAfterMove),
  'guard.strike': onHero((step, hero, { choice }) => strikeFromGuard(step, hero, choice)),
  'attack.offerDodge': onFigure(offerBossDodge),
  'attack.dodge': onFigure(bossDodges),
  'attack.begin': onFigure((step, figure, { choice }) => beginAttack(step, figure, choice)),
  'attack.gatherDice': onAttack(gatherDice),
  'attack.beforeRoll': onAttack((step, underWay, { ability }) =>
    CODED_ABILITIES[ability]?.beforeRoll?.(step, underWay, underWay.arm.ranks.get(ability) ?? 1),
  ),
  'attack.offerDaze': onAttack((step, underWay, { tokens }) => offerDaze(step, underWay, tokens)),
  'attack.setDice': onAttack((_step, { attack }, { dice, bashing = attack.bashing }) =>
    Object.assign(attack, { dice, bashing }),
  ),
  'attack.roll': onAttack(rollAttack),
  'attack.offerReroll': onAttack(offerReroll),
  'attack.offerSpend': onAttack(offerSpend),
  'attack.fatigueDie': onHero(buyDie),
  'attack.resolve': onAttack((step, attack, { purchases }) => resolveAttack(step, attack, purchases)),
  'attack.end': (step, { resumes }) => endAttack(step, resumes),
  'blow.offerPotion': onFigure((step, victim, { blow }) => offerPotion(step, victim, blow)),
  'blow.potion': onHero((step, hero, { blow }) => spendPotion(step, hero, blow)),
  'blow.ward': onFigure(wardBlow),
  'blow.offerShield': onFigure((step, victim, { blow }) => offerShield(step, victim, blow)),
  'blow.shield': onHero(raiseShield),
  'blow.land': onFigure((step, victim, { blow }) => landBlow(step, victim, blow)),
  'wound.warded': onFigure(landWardedWounds),
  'wound.prevent': onFigure(offerPrevention),
  'wound.land': onFigure((step, figure, { wounds, source, by }) =>
    loseLife(step, figure, wounds, source, by),
  ),
  'monster.slay': onMonster((step, monster, { killerId }) => slay(step, monster, killerId)),
  ability: onFigure((step, figure, { ability, detail }) =>
    CODED_ABILITIES[ability]?.resume?.(step, figure, detail),
  ),

  'feat.pick': onHero((step, hero, { deck }) => offerPick(step, hero, deck)),
  'feat.take': onHero((step, hero, { deck, feat }) => takeFeat(step, hero, deck, feat)),
  'feat.window': openWindow,
  'feat.play': onHero((step, hero, effect) => playFeat(step, hero, effect)),
  'feat.resolve': onHero(resolveFeat),
  'feat.strike': onFigure((step, figure, { victimId }) => offerStrike(step, figure, victimId)),

  'power.offer': (step, { use }) => offerPower(step, use),
  'power.use': applyPower,
  'power.act': resolveAct,
  'power.resume': onFigure(resumeAct),
  'familiar.offer': onHero(offerFamiliarMove),
  'familiar.move': onHero(moveFamiliar),
  'power.shed': onFigure(shedToken),

  'trap.spring': onFigure((step, figure, { cell }) => springTrap(step, figure, cell)),
  'trap.disarm': (step, { cell }) => disarm(step, cell),
  'trap.darts': onFigure(resolveDarts),
  'ice.slip': onFigure(slipOnIce),
  'boulder.roll': onRoller(rollBoulder),
  'wall.advance': onRoller(advanceWall),
  'ambush.offer': onHero((step, searcher, { cell }) => offerFoundAmbush(step, searcher, cell)),
  'ambush.place': placeAmbusher,
  'trap.spikedPit': onFigure(resolveSpikedPit),
  'trap.caveIn': onFigure(resolveCaveIn),
  'loot.draw': onHero(drawTreasure),
  'loot.darkRelic': onHero((step, hero, { item }) =>
    resolveDarkRelic(step, hero, itemCard(step.state.setup.pack, item)),
  ),
  'loot.receive': onHero((step, hero, { item }) =>
    receive(step, hero, itemCard(step.state.setup.pack, item)),
  ),
  'loot.keep': onHero((step, hero, { item, equip }) =>
    keep(step, hero, itemCard(step.state.setup.pack, item), equip),
  ),
  'loot.cash': onHero((step, hero, { item }) =>
    cashTreasure(step, hero, itemCard(step.state.setup.pack, item)),
  ),
  'pack.trim': onHero(trimPack),
  'pack.drop': onHero((step, hero, { slot }) => drop(step, hero, slot)),
  'wanderer.pay': (step, { monster, master }) => payForWanderer(step, { kind: monster, master }),
  'wanderer.arrive': (step, { monster, master }) => arrive(step, { kind: monster, master }),
  'wanderer.reclaim': (step, { monster, master }) => reclaimFigure(step, { kind: monster, master }),
  'wanderer.vanish': onMonster(vanish),
  trigger: runTriggerAction,
  'trigger.rolled': readRoll,
  'trigger.chosen': (step, { side, text, label }) => step.log('log.chosen', { side, text, label }),
};

export function resolve(step: Step, effect: Effect): void {
  (RESOLVERS[effect.kind] as Resolver<Effect>)(step, effect);
}
