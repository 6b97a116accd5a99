import { BASE_RULES as B } from '../vocabulary.ts';
import { count, DOOR, entry, TRAP, WHO } from './entry.ts';

/** The log of tiles, doors, traps and treasure. */
export const exploringMessages = {
  'log.revealed': entry('<r>Revealed</r>: <b>{tile}</b>.', '<r>Découverte</r> : <b>{tile}</b>.', 'V3.1'),
  'log.closetRevealed': entry(
    '<r>Revealed</r>: a hidden part of <b>{tile}</b>.',
    '<r>Découverte</r> d’une partie cachée : <b>{tile}</b>.',
    'V3.3',
  ),
  'log.opens': entry(`${WHO} opens ${DOOR.en}.`, `${WHO} ouvre ${DOOR.fr}.`),
  'log.closes': entry(`${WHO} closes ${DOOR.en}.`, `${WHO} ferme ${DOOR.fr}.`),
  'log.unlocks': entry(`${WHO} turns the key: {key}.`, `${WHO} tourne la clé : {key}.`),
  'log.doorOpensItself': entry('A door swings open by itself.', 'Une porte s’ouvre toute seule.'),
  'log.seesExits': entry(
    `From inside the passage, ${WHO} <r>sees</r> ${count('count', 'more exit')}.`,
    `De l’intérieur du passage, ${WHO} <r>voit</r> ${count('count', 'autre sortie', 'autres sorties')}.`,
    'V3.7',
  ),
  'log.trapsFound': entry(
    `The <r>search</r> of ${WHO} finds {count, plural, =0 {no trap} one {# trap} other {# traps}}.`,
    `La <r>détection</r> de ${WHO} {count, plural, =0 {ne révèle aucun piège} one {révèle # piège} other {révèle # pièges}}.`,
    'V4.2',
  ),
  'log.passagesFound': entry(
    `The <r>search</r> of ${WHO} finds {count, plural, =0 {no secret door} one {# secret door} other {# secret doors}}.`,
    `La <r>détection</r> de ${WHO} {count, plural, =0 {ne révèle aucun passage secret} one {révèle # passage secret} other {révèle # passages secrets}}.`,
    'V4.3',
  ),
  'log.fallsInPit': entry(`${WHO} falls into a <r>pit</r>.`, `${WHO} tombe dans une <r>fosse</r>.`, B.pits),
  'log.spikedPit': entry(
    `The floor gives way under ${WHO}: a <r>spiked pit</r>!`,
    `Le sol se dérobe sous ${WHO} : une <r>fosse à pointes</r> !`,
    'V5.1',
  ),
  'log.caveIn': entry(
    `The roof comes down on ${WHO}: a <r>cave-in</r>!`,
    `La voûte cède au-dessus de ${WHO} : un <r>éboulement</r> !`,
    'V5.2',
  ),
  'log.trapBehind': entry(
    `Behind ${WHO}, ${TRAP.en} <r>goes off</r> and harms no one.`,
    `Derrière ${WHO}, ${TRAP.fr} <r>se déclenche</r> sans blesser personne.`,
    'V5.3',
  ),
  'log.pitAvoided': entry(
    `A blank: ${WHO} <r>leaps aside</r>.`,
    `Un blanc : ${WHO} <r>saute de côté</r>.`,
    'V5.1',
  ),
  'log.pitTaken': entry(
    `The <r>spikes</r> deal ${count('wounds', 'wound')}.`,
    `Les <r>pointes</r> infligent ${count('wounds', 'blessure')}.`,
    'V5.1',
  ),
  'log.caveInSum': entry(
    `<r>Falling rock</r>: {most} − ${count('surges', 'surge')} = ${count('wounds', 'wound')}.`,
    `<r>Chute de pierres</r> : {most} − ${count('surges', 'éclair')} = ${count('wounds', 'blessure')}.`,
    'V5.2',
  ),
  'log.gold': entry(
    `${WHO} finds <r>gold</r>: {coins} coins for each hero.`,
    `${WHO} trouve de l’<r>or</r> : {coins} pièces pour chaque héros.`,
    'V9.4',
  ),
  'log.picksUp': entry(`${WHO} picks up: {item}.`, `${WHO} ramasse : {item}.`),
  'log.chest': entry(
    `${WHO} opens a <r>chest</r>: one treasure for each hero.`,
    `${WHO} ouvre un <r>coffre</r> : un trésor pour chaque héros.`,
    'V9.4',
  ),
  'log.draws': entry(`${WHO} draws: {item}.`, `${WHO} pioche : {item}.`),
  'log.cashes': entry(
    `${WHO} takes <r>{coins} coins</r> instead of: {item}.`,
    `${WHO} prend <r>{coins} pièces</r> à la place de : {item}.`,
    'V1.8',
  ),
  'log.reshuffle': entry(
    'The discarded treasures become the new <r>deck</r>.',
    'Les trésors défaussés forment la nouvelle <r>pioche</r>.',
    B.treasure,
  ),
  'log.noTreasureLeft': entry(
    `No <r>treasure</r> is left, so ${WHO} takes {coins} coins.`,
    `Il ne reste aucun <r>trésor</r> : ${WHO} prend {coins} pièces.`,
    B.treasure,
  ),
  'log.equips': entry(`${WHO} equips: {item}.`, `${WHO} s’équipe : {item}.`),
  'log.packs': entry(`${WHO} puts away: {item}.`, `${WHO} range : {item}.`),
  'log.drops': entry(`${WHO} leaves behind: {item}.`, `${WHO} abandonne : {item}.`),
  'log.gives': entry(`${WHO} gives <b>{ally}</b>: {item}.`, `${WHO} donne à <b>{ally}</b> : {item}.`),
};
