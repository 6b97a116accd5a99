import { BASE_RULES as B } from '../vocabulary.ts';
import { count, entry, WHO } from './entry.ts';

/** Questions and their answers. */
export const questionMessages = {
  'ask.spend': entry(
    `${WHO} has rolled, with {surges, plural, =0 {no surge} one {# surge} other {# surges}} to <r>spend</r>.`,
    `${WHO} a lancé les dés, {surges, plural, =0 {sans éclair} one {avec # éclair} other {avec # éclairs}} à <r>dépenser</r>.`,
    B.attack,
  ),
  'ask.reroll.aim': entry(
    `${WHO} has <r>aimed</r>, and may re-roll any dice.`,
    `${WHO} a <r>visé</r>, et peut relancer les dés de son choix.`,
    B.aim,
  ),
  'ask.reroll.dodge': entry(
    `A <r>dodge</r>: pick the dice that ${WHO} must re-roll.`,
    `<r>Esquive</r> : choisissez les dés que ${WHO} doit relancer.`,
    B.dodge,
  ),
  'ask.reroll.one': entry(`${WHO} may re-roll one die.`, `${WHO} peut relancer un dé.`),
  'ask.guard.step': entry(
    `<b>{monster}</b> is moving. Does ${WHO} strike from <r>guard</r>?`,
    `<b>{monster}</b> se déplace. ${WHO} peut utiliser sa <r>garde</r>.`,
    B.guard,
  ),
  'ask.guard.attack': entry(
    `<b>{monster}</b> is about to attack. Does ${WHO} strike from <r>guard</r>?`,
    `<b>{monster}</b> va attaquer. ${WHO} peut utiliser sa <r>garde</r>.`,
    B.guard,
  ),
  'ask.guard.lastCall': entry(
    `The overlord’s turn is ending: a last chance for the <r>guard</r> of ${WHO}.`,
    `Le tour du Seigneur s’achève : dernière chance pour la <r>garde</r> de ${WHO}.`,
    B.guard,
  ),
  'ask.bossDodge': entry(
    `${WHO} is attacked, and may <r>dodge</r> for {cost} threat.`,
    `${WHO} subit une attaque, et peut <r>esquiver</r> pour {cost} de menace.`,
    'V2.6',
  ),
  'ask.shield': entry(
    `${WHO} is about to take ${count('wounds', 'wound')}, and has a <r>shield</r> ready.`,
    `${WHO} va subir ${count('wounds', 'blessure')}, et son <r>bouclier</r> est prêt.`,
    B.shields,
  ),
  'ask.knockback': entry(
    `<r>Knockback</r>: pick the space where ${WHO} lands.`,
    `<r>Coup violent</r> : choisissez la case où atterrit ${WHO}.`,
    B.abilities,
  ),
  'ask.leapAside': entry(
    `Pick the space that ${WHO} <r>leaps</r> to.`,
    `Choisissez la case où ${WHO} <r>saute</r>.`,
    'V5.1',
  ),
  'ask.caveIn': entry(
    `Pick the space where the <r>cave-in</r> throws ${WHO}.`,
    `Choisissez la case où l’<r>éboulement</r> projette ${WHO}.`,
    'V5.2',
  ),
  'ask.wanderer': entry(
    'Threat has reached {cost}. Which <r>wandering monster</r> comes?',
    'La menace a atteint {cost}. Quel <r>monstre errant</r> arrive ?',
    'V2.3',
  ),
  'ask.reclaim': entry(
    'The new room needs a figure. Which wanderer <r>vanishes</r>?',
    'La nouvelle salle a besoin d’une figurine. Quel monstre errant <r>disparaît</r> ?',
    'V2.4',
  ),
  'ask.treasure': entry(
    `${WHO} draws a treasure, and may keep it or <r>take its value</r>.`,
    `${WHO} pioche un trésor, et peut le garder ou <r>prendre sa valeur</r>.`,
    'V1.8',
  ),
  'ask.receive': entry(
    `${WHO} receives an item, and may <r>equip</r> it for free.`,
    `${WHO} reçoit un objet, et peut <r>s’en équiper</r> gratuitement.`,
    B.equipment,
  ),
  'ask.packFull': entry(
    `The <r>pack</r> of ${WHO} holds only three items. Which is left behind?`,
    `Le <r>paquetage</r> de ${WHO} ne tient que trois objets. Lequel abandonner ?`,
    B.equipment,
  ),
  'choice.named': entry('{name}', '{name}'),
  'choice.here': entry('Here', 'Ici'),
  'choice.knockHere': entry('Knock back here', 'Projeter ici'),
  'choice.leaveInPlace': entry('Leave in place', 'Laisser sur place'),
  'choice.strike': entry(
    `{wounds, plural, =0 {Strike, for no wound} one {Deal # wound} other {Deal # wounds}}{kills, plural, =0 {} one { and slay} other { and slay #}}`,
    `{wounds, plural, =0 {Frapper, sans blesser} one {Infliger # blessure} other {Infliger # blessures}}{kills, plural, =0 {} one { et tuer} other { et en tuer #}}`,
  ),
  'choice.fallShort': entry(
    'Fall short: range {range} of {needed}',
    'Trop court : portée {range} sur {needed}',
  ),
  'choice.fatigueDie': entry('Roll one more die', 'Lancer un dé de plus'),
  'choice.holdGuard': entry('Hold the guard', 'Rester en garde'),
  'choice.letItGo': entry('Let it go', 'Y renoncer'),
  'choice.takeIt': entry('Take the blow', 'Encaisser le coup'),
  'choice.bossDodge': entry('Dodge, for {cost} threat', 'Esquiver, pour {cost} de menace'),
  'choice.shield': entry('Raise: {item}', 'Parer : {item}'),
  'choice.equip': entry('Equip it', 'S’en équiper'),
  'choice.pack': entry('Put it in the pack', 'Le ranger dans le paquetage'),
  'choice.cash': entry('Take {coins} coins instead', 'Prendre plutôt {coins} pièces'),
  'detail.surgesBuy': entry('Surges: {what}', 'Éclairs : {what}'),
  'detail.fatigueDie': entry(
    '1 fatigue buys a black power die.',
    '1 de fatigue donne un dé de pouvoir noir.',
  ),
  'detail.insteadOf': entry('In place of: {item}', 'À la place de : {item}'),
  'detail.odds': entry(
    '{hit, number, percent} to hit, {kill, number, percent} to slay',
    '{hit, number, percent} de toucher, {kill, number, percent} de tuer',
  ),
};
