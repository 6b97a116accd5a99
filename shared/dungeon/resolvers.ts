import { ABILITIES } from './abilities/index.ts';
import { landBlow, offerShield, raiseShield, wardBlow } from './attack/blow.ts';
import { offerReroll } from './attack/reroll.ts';
import { resolveAttack } from './attack/resolve.ts';
import { bossDodges, endAttack, offerBossDodge, rollAttack } from './attack/sequence.ts';
import { buyDie, offerSpend } from './attack/spending.ts';
import { attackUnderWay, type UnderWay } from './attack/under-way.ts';
import { itemCard } from './content.ts';
import { doDeed } from './deeds/attempt.ts';
import { roll } from './dice.ts';
import type { Effect, EffectOf } from './effects.ts';
import { cashTreasure, drawTreasure } from './explore/loot.ts';
import { resolveCaveIn, resolveSpikedPit } from './explore/traps.ts';
import { placeFigure } from './figures/enter.ts';
import { drop, keep, receive, trimPack } from './figures/inventory.ts';
import { slay } from './figures/life.ts';
import { figureById, heroById } from './figures/stats.ts';
import type { DungeonState, Figure, Hero, Monster } from './state.ts';
import type { Step } from './step.ts';
import { runTriggerAction } from './trigger-actions.ts';
import { offerGuard, strikeFromGuard } from './turns/guard.ts';
import { shedTokens } from './turns/lingering.ts';
import { beginOverlordTurn, beginRound } from './turns/rounds.ts';
import { allowTurn, beginTurn, endTurn } from './turns/turn.ts';
import { walk } from './turns/walk.ts';
import { arrive, reclaimFigure, vanish } from './wanderers.ts';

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

const RESOLVERS: { [Kind in Effect['kind']]: Resolver<EffectOf<Kind>> } = {
  roll: (step, { request }) => roll(step, request),
  'round.begin': beginRound,
  'overlord.begin': beginOverlordTurn,
  'turn.begin': onFigure((step, figure, { arrival }) => beginTurn(step, figure, arrival)),
  'turn.allow': onFigure(allowTurn),
  'turn.end': onFigure(endTurn),
  'tokens.shed': onFigure((step, figure, { token }) => shedTokens(step, figure, token)),
  walk: onFigure(walk),
  deed: onFigure(doDeed),
  place: onFigure((step, figure, { to }) => placeFigure(step, figure, to)),
  'guard.window': offerGuard,
  'guard.strike': onHero((step, hero, { choice }) => strikeFromGuard(step, hero, choice)),
  'attack.offerDodge': onFigure(offerBossDodge),
  'attack.dodge': onFigure(bossDodges),
  'attack.roll': onAttack(rollAttack),
  'attack.offerReroll': onAttack(offerReroll),
  'attack.offerSpend': onAttack(offerSpend),
  'attack.fatigueDie': onHero(buyDie),
  'attack.resolve': onAttack((step, attack, { purchases }) => resolveAttack(step, attack, purchases)),
  'attack.end': endAttack,
  'blow.ward': onFigure(wardBlow),
  'blow.offerShield': onFigure((step, victim, { blow }) => offerShield(step, victim, blow)),
  'blow.shield': onHero(raiseShield),
  'blow.land': onFigure((step, victim, { blow }) => landBlow(step, victim, blow)),
  'monster.slay': onMonster((step, monster, { killerId }) => slay(step, monster, killerId)),
  ability: onFigure((step, figure, { ability }) => ABILITIES[ability].resume?.(step, figure)),
  'trap.spikedPit': onFigure(resolveSpikedPit),
  'trap.caveIn': onFigure(resolveCaveIn),
  'loot.draw': onHero(drawTreasure),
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
  'wanderer.arrive': (step, { monster, master }) => arrive(step, { kind: monster, master }),
  'wanderer.reclaim': (step, { monster, master }) => reclaimFigure(step, { kind: monster, master }),
  'wanderer.vanish': onMonster(vanish),
  trigger: (step, { action }) => runTriggerAction(step, action),
};

export function resolve(step: Step, effect: Effect): void {
  (RESOLVERS[effect.kind] as Resolver<Effect>)(step, effect);
}
