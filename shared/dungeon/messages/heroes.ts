import { BASE_RULES as B } from '../vocabulary.ts';
import { entry, ORDER, WHO } from './entry.ts';

/** Feats, and what only one hero can do. */
export const heroMessages = {
  'ask.feat': entry(
    `{moment, select, attacked {${WHO} is attacked.} hit {${WHO} is about to be wounded.} trap {A trap springs near ${WHO}.} other {${WHO} senses a monster coming.}} Play a <r>feat</r>?`,
    `{moment, select, attacked {Une attaque vise ${WHO}.} hit {${WHO} va subir des blessures.} trap {Un piège se déclenche près de ${WHO}.} other {${WHO} sent venir un monstre.}} Jouer un <r>exploit</r> ?`,
    B.feats,
  ),
  'choice.noFeat': entry('No feat', 'Pas d’exploit'),
  'ask.pickFeat': entry(
    `${WHO} <r>picks</r> a {deck, select, fighting {fighting} subterfuge {subterfuge} other {wizardry}} feat.`,
    `${WHO} <r>choisit</r> un exploit de {deck, select, fighting {combat} subterfuge {subterfuge} other {magie}}.`,
    'V7.7',
  ),
  'choice.drawFeat': entry('Draw at random', 'Piocher au hasard'),
  'log.playsFeat': entry(
    `${WHO} plays the <r>feat</r> <b>{feat}</b>. {text}`,
    `${WHO} joue l’<r>exploit</r> <b>{feat}</b>. {text}`,
    B.feats,
  ),
  'log.featWorks': entry('<b>{feat}</b> works.', '<b>{feat}</b> réussit.'),
  'log.featFails': entry('<b>{feat}</b> fails.', '<b>{feat}</b> échoue.'),
  'ask.strike': entry(`Whom does ${WHO} strike?`, `${WHO} frappe : sur qui ?`),
  'refuse.oneFeat': entry(
    'A hero plays one <r>feat</r> a turn.',
    'Un héros ne joue qu’un <r>exploit</r> par tour.',
    B.feats,
  ),
  'refuse.noSuchFeat': entry(
    'That <r>feat</r> is not in view in this hero’s hand.',
    'Cet <r>exploit</r> n’est pas visible dans la main de ce héros.',
    B.feats,
  ),
  'refuse.featMoment': entry(
    'This <r>feat</r> is for another moment, and will be offered then.',
    'Cet <r>exploit</r> se joue à un autre moment, et sera proposé alors.',
    B.feats,
  ),
  'refuse.featAttack': entry(
    'This <r>feat</r> is for another type of attack.',
    'Cet <r>exploit</r> vaut pour un autre type d’attaque.',
    B.feats,
  ),
  'refuse.noMeleeTarget': entry(
    'No enemy is within reach of a melee attack.',
    'Aucun ennemi n’est à portée de mêlée.',
    B.attack,
  ),
  'refuse.noSuchAbility': entry('This hero has no such ability.', 'Ce héros n’a pas cette compétence.'),
  'refuse.onceATurn': entry(
    'That can be done once a turn.',
    'Cela ne se fait qu’une fois par tour.',
    B.abilities,
  ),
  'choice.neverMind': entry('Never mind', 'Renoncer'),
  'refuse.orderForbidden': entry(
    `{who} <r>cannot</r> place the order ${ORDER.en}.`,
    `{who} <r>ne peut pas</r> poser l’ordre ${ORDER.fr}.`,
    'V7.4',
  ),
  'ask.reroll.spoil': entry(
    `One die of the attack by ${WHO} may be <r>re-rolled</r>.`,
    `Un dé de l’attaque de ${WHO} peut être <r>relancé</r>.`,
    'V7.4',
  ),
  'offer.telekinesis': entry('Telekinesis', 'Télékinésie'),
  'detail.telekinesis': entry(
    'For 1 fatigue: open a door, spring a known trap, or shift a figure, gold or a chest, in sight.',
    'Pour 1 de fatigue : ouvrir une porte, déclencher un piège détecté, ou déplacer une figurine, de l’or ou un coffre en vue.',
    'V7.5',
  ),
  'ask.telekinesis': entry(`What does ${WHO} <r>reach for</r>?`, `Que <r>vise</r> ${WHO} ?`, 'V7.5'),
  'ask.whereTo': entry('Where to?', 'Vers quelle case ?'),
  'choice.springTrap': entry('Spring the trap', 'Déclencher le piège'),
  'choice.shiftFigure': entry('Shift {target}', 'Déplacer {target}'),
  'choice.shiftLoot': entry(
    'Shift the {kind, select, gold {gold} other {chest}}',
    'Déplacer {kind, select, gold {le tas d’or} other {le coffre}}',
  ),
  'log.telekinesis': entry(
    `${WHO} spends 1 fatigue on the <r>runes</r>.`,
    `${WHO} dépense 1 de fatigue pour ses <r>runes</r>.`,
    'V7.5',
  ),
  'refuse.nothingInSight': entry(
    'There is <r>nothing in sight</r> to act on.',
    'Il n’y a <r>rien en vue</r> sur quoi agir.',
    'V7.5',
  ),
  'log.surrenders': entry(
    `${WHO} <r>surrenders</r> to <b>{hero}</b>.`,
    `${WHO} <r>se rend</r> à <b>{hero}</b>.`,
    'V7.10',
  ),
  'ask.familiar': entry('Where does <r>Skye</r> fly?', 'Où vole <r>Ciel</r> ?', 'V7.11'),
  'choice.perch': entry(
    '{count, plural, =0 {Fly here} one {Harry # monster} other {Harry # monsters}}',
    '{count, plural, =0 {Voler ici} one {Harceler # monstre} other {Harceler # monstres}}',
  ),
  'offer.bloodTrade': entry('Blood price', 'Prix du sang'),
  'detail.bloodTrade': entry(
    'Trade 1 fatigue for 1 life, or the reverse.',
    'Échanger 1 de fatigue contre 1 point de vie, ou l’inverse.',
    'V7.12',
  ),
  'ask.bloodTrade': entry(`What does ${WHO} <r>trade</r>?`, `Qu’<r>échange</r> ${WHO} ?`, 'V7.12'),
  'choice.forLife': entry('1 fatigue for 1 life', '1 de fatigue contre 1 point de vie'),
  'choice.forFatigue': entry('1 life for 1 fatigue', '1 point de vie contre 1 de fatigue'),
  'log.bloodTrade': entry(
    `${WHO} <r>trades</r> {forLife, select, true {1 fatigue for 1 life} other {1 life for 1 fatigue}}.`,
    `${WHO} <r>échange</r> {forLife, select, true {1 de fatigue contre 1 point de vie} other {1 point de vie contre 1 de fatigue}}.`,
    'V7.12',
  ),
  'refuse.nothingToTrade': entry(
    'There is nothing to <r>trade</r>.',
    'Il n’y a rien à <r>échanger</r>.',
    'V7.12',
  ),
};
