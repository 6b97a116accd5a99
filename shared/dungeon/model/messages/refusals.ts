import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/refusals.ts';
import * as fr from '../../../locales/fr/dungeon/refusals.ts';
import { BASE_RULES as B } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

export const refusalMessages = withRules(phrases.refusalMessages, {
  'refuse.notYourTurn': B.round,
  'refuse.pickFigure': B.round,
  'refuse.unconscious': 'V1.7',
  'refuse.hasActed': B.round,
  'refuse.turnUnderWay': B.round,
  'refuse.declareFirst': B.actions,
  'refuse.alreadyDeclared': B.actions,
  'refuse.no.movement': B.movementCosts,
  'refuse.no.attacks': B.actions,
  'refuse.no.orders': B.orders,
  'refuse.hasOrder': B.orders,
  'refuse.cannotSwap': B.orders,
  'refuse.noFatigue': B.fatigue,
  'refuse.fatigueLimit': 'V1.2',
  'refuse.webbed': B.tokens,
  'refuse.noPath': B.movement,
  'refuse.cannotStop': B.movement,
  'refuse.noWeapon': B.equipment,
  'refuse.noTarget': B.attack,
  'refuse.noArea': B.abilities,
  'refuse.outOfReach': B.attack,
  'refuse.noSight': B.sight,
  'refuse.notFinalBoss': 'V2.5',
  'refuse.alreadyAiming': 'V2.5',
  'refuse.noThreat': 'V2.5',
  'refuse.doorTooFar': B.doors,
  'refuse.doorBlocked': B.doors,
  'refuse.locked': B.doors,
  'refuse.runeDoor': B.doors,
  'refuse.unexploredDoor': 'V3.4',
  'refuse.undiscovered': 'V3.5',
  'refuse.noChest': B.treasure,
  'refuse.potionPacked': B.potions,
  'refuse.onePotion': B.potions,
  'refuse.notWebbed': 'V4.6',
  'refuse.nobodyToRevive': 'V4.1',
  'refuse.noPotion': 'V4.1',
  'refuse.packFull': B.equipment,
});
