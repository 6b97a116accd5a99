import type { Message, Params } from '../../core/message.ts';
import { type Entry, entry, WHO } from '../messages/entry.ts';

const COINS = { en: '{coins, number} coins', fr: '{coins, number} pièces' };
const DIE = {
  en: '{die, select, black {black} silver {silver} other {gold}}',
  fr: '{die, select, black {noir} silver {argent} other {or}}',
};
const TRAIT = {
  en: '{type, select, melee {melee} ranged {ranged} other {magic}}',
  fr: '{type, select, melee {mêlée} ranged {tir} other {magie}}',
};

/** Chronicles hold these keys, so none is ever renamed or given other parameters. */
const chronicle = {
  'campaign.log.joins': entry(
    `${WHO} joins the party, at level {level}.`,
    `${WHO} rejoint l’équipe, au niveau {level}.`,
  ),
  'campaign.log.leaves': entry(`${WHO} leaves the party.`, `${WHO} quitte l’équipe.`),
  'campaign.log.advance': entry(
    `${WHO} is paid an <r>advance</r> of ${COINS.en}.`,
    `${WHO} reçoit une <r>avance</r> de ${COINS.fr}.`,
    'V9.2',
  ),
  'campaign.log.buys': entry(
    `${WHO} buys: {item}, for ${COINS.en}.`,
    `${WHO} achète : {item}, pour ${COINS.fr}.`,
  ),
  'campaign.log.sells': entry(
    `${WHO} sells: {item}, for ${COINS.en}.`,
    `${WHO} revend : {item}, pour ${COINS.fr}.`,
  ),
  'campaign.log.gives': entry(
    `${WHO} gives <b>{other}</b>: {item}.`,
    `${WHO} donne à <b>{other}</b> : {item}.`,
  ),
  'campaign.log.drops': entry(`${WHO} leaves behind: {item}.`, `${WHO} abandonne : {item}.`),
  'campaign.log.trains': entry(
    `${WHO} <r>trains</r>, and gains a ${DIE.en} ${TRAIT.en} die for ${COINS.en}.`,
    `${WHO} <r>s’entraîne</r> et gagne un dé ${DIE.fr} en ${TRAIT.fr} pour ${COINS.fr}.`,
    'V10.4',
  ),
  'campaign.log.sellsDie': entry(
    `${WHO} <r>gives up</r> a ${DIE.en} ${TRAIT.en} die for ${COINS.en}.`,
    `${WHO} <r>revend</r> un dé ${DIE.fr} en ${TRAIT.fr} pour ${COINS.fr}.`,
    'V9.8',
  ),
  'campaign.log.resurrected': entry(
    `${WHO} pays ${COINS.en} and <r>comes back to life</r>.`,
    `${WHO} paie ${COINS.fr} et <r>revient à la vie</r>.`,
    'V9.8',
  ),
  'campaign.log.buried': entry(
    `${WHO} is <r>laid to rest</r>. <b>{other}</b> takes the empty place, at level {level}.`,
    `${WHO} <r>repose en paix</r>. <b>{other}</b> prend sa place, au niveau {level}.`,
    'V9.8',
  ),
  'campaign.log.buriedElsewhere': entry(
    `${WHO} has been <r>laid to rest</r> in another campaign, and leaves this party.`,
    `${WHO} <r>repose en paix</r> depuis une autre campagne, et quitte cette équipe.`,
    'V9.8',
  ),
};

/** What an import says of each side. */
const comparisons = {
  'campaign.stands.hero': entry(
    `Level {level}, {fate, select, buried {laid to rest} fallen {fallen} other {${COINS.en}}}`,
    `Niveau {level}, {fate, select, buried {repose en paix} fallen {à ressusciter} other {${COINS.fr}}}`,
  ),
  'campaign.stands.game': entry(
    '{count, plural, one {# step} other {# steps}}',
    '{count, plural, one {# étape} other {# étapes}}',
  ),
  'campaign.stands.campaign': entry(
    '{count, plural, one {# scenario} other {# scenarios}} played{games, plural, =0 {} other {, one under way}}',
    '{count, plural, one {# scénario joué} other {# scénarios joués}}{games, plural, =0 {} other {, un en cours}}',
  ),
  'campaign.gameSetApart': entry(
    'The file’s game under way does not match what is kept here. If you keep the newer, it becomes an ordinary saved game that pays nobody, and its scenario is still to be played.',
    'La partie en cours du fichier ne correspond pas à ce qui est gardé ici. Si vous gardez le plus récent, elle devient une partie ordinaire qui ne paie personne, et son scénario reste à jouer.',
  ),
};

const refusals = {
  'campaign.tooDear': entry(
    `That costs {price, number} coins, and ${WHO} has {coins, number}.`,
    `Cela coûte {price, number} pièces, et ${WHO} en a {coins, number}.`,
  ),
  'campaign.notInShop': entry(
    'The shop sells only basic items. Treasures are found in dungeons.',
    'Le magasin ne vend que des objets de base. Les trésors se trouvent dans les donjons.',
    'V10.1',
  ),
  'campaign.notOwned': entry(`${WHO} has no such item.`, `${WHO} n’a pas cet objet.`),
  'campaign.notInParty': entry(
    'That hero is not in this party.',
    'Ce héros ne fait pas partie de cette équipe.',
  ),
  'campaign.armsFull': entry(
    `${WHO} cannot carry any more, even across the square.`,
    `${WHO} ne peut rien porter de plus, même pour traverser la place.`,
    'B2.12',
  ),
  'campaign.overloaded': entry(
    `${WHO} has {count} items in a pack that holds {limit}. Equip, give or get rid of some.`,
    `${WHO} a {count} objets dans un paquetage qui en contient {limit}. Équipez-en, donnez-en ou défaites-vous-en.`,
    'B2.12',
  ),
  'campaign.levelTooLow': entry(
    `{item} needs level {needed}, and ${WHO} is level {level}.`,
    `{item} demande le niveau {needed}, et ${WHO} est de niveau {level}.`,
    'V10.6',
  ),
  'campaign.traitFull': entry(
    `${WHO} already has {limit} ${TRAIT.en} dice, the most that an attack rolls.`,
    `${WHO} a déjà {limit} dés en ${TRAIT.fr}, le maximum d’une attaque.`,
    'V10.4',
  ),
  'campaign.noSuchDie': entry(
    `${WHO} has no ${DIE.en} ${TRAIT.en} die.`,
    `${WHO} n’a pas de dé ${DIE.fr} en ${TRAIT.fr}.`,
    'V10.4',
  ),
  'campaign.fallen': entry(
    `${WHO} must first be brought back at the temple, or give way to a new hero.`,
    `${WHO} doit d’abord ressusciter au temple, ou céder sa place à un nouveau héros.`,
    'V9.8',
  ),
  'campaign.notFallen': entry(
    `${WHO} is alive, and owes the temple nothing.`,
    `${WHO} est en vie et ne doit rien au temple.`,
    'V9.8',
  ),
  'campaign.canPay': entry(
    `${WHO} has the ${COINS.en} to come back, and must pay them.`,
    `${WHO} a les ${COINS.fr} de sa résurrection, et doit les payer.`,
    'V9.8',
  ),
  'campaign.buried': entry(`${WHO} has been laid to rest.`, `${WHO} repose en paix.`, 'V9.8'),
  'campaign.noTown': entry(
    'There is no town between the two halves of an epic adventure. Only power dice can be bought.',
    'On ne retourne pas en ville au milieu d’une aventure épique. Seuls les dés de pouvoir s’achètent.',
    'V9.10',
  ),
  'campaign.partyFixed': entry(
    'The same heroes must play both halves of an epic adventure.',
    'Les mêmes héros doivent jouer les deux scénarios d’une aventure épique.',
    'V9.9',
  ),
  'campaign.partySize': entry(
    'A party has two to four heroes.',
    'Une équipe compte deux à quatre héros.',
    'V9.1',
  ),
  'campaign.sheetTwice': entry(
    `A party has room for only one ${WHO}.`,
    `${WHO} ne peut figurer qu’une fois dans une équipe.`,
    'V9.1',
  ),
  'campaign.levelGap': entry(
    'Levels {lowest} and {highest} are too far apart: heroes team up within one level, unless the table allows any levels.',
    'Les niveaux {lowest} et {highest} sont trop éloignés : on fait équipe à un niveau d’écart au plus, sauf si la table permet tous les niveaux.',
    'V9.6',
  ),
  'campaign.over': entry('This campaign has been played to its end.', 'Cette campagne est terminée.', 'V9.2'),
  'campaign.away': entry(
    `${WHO} is away in “{title}”. A hero is in one unfinished adventure at a time.`,
    `${WHO} est en route dans « {title} ». Un héros ne vit qu’une aventure à la fois.`,
    'V9.1',
  ),
  'campaign.underWay': entry(
    'The party is in a dungeon. Finish that game first, or abandon it.',
    'L’équipe est dans un donjon. Terminez d’abord cette partie, ou abandonnez-la.',
    'V1.1',
  ),
  'campaign.nothingToAdvise': entry(
    `There is nothing more that the bot would buy for ${WHO}.`,
    `L’automate ne voit rien de plus à acheter pour ${WHO}.`,
  ),
  'campaign.notFinished': entry(
    'This game has no result to confirm yet.',
    'Cette partie n’a pas encore de résultat à confirmer.',
  ),
  'campaign.notOfCampaign': entry(
    'This game belongs to no campaign, so there is nothing to pay.',
    'Cette partie n’appartient à aucune campagne : il n’y a rien à verser.',
  ),
  'campaign.unplayable': entry(
    '“{title}” cannot be played with the content now in use. {problem}',
    '« {title} » ne peut pas se jouer avec le contenu actuel. {problem}',
  ),
  'campaign.sealedHere': entry(
    'The result of the game that is here has been confirmed and paid, so it cannot be replaced.',
    'Le résultat de la partie présente ici est confirmé et versé : elle ne peut pas être remplacée.',
  ),
  'campaign.otherGame': entry(
    'A campaign here depends on that game, and the file tells another story.',
    'Une campagne d’ici dépend de cette partie, et le fichier raconte une autre histoire.',
  ),
  'campaign.noSuchCampaign': entry('That campaign no longer exists.', 'Cette campagne n’existe plus.'),
  'campaign.noSuchHero': entry('That hero no longer exists.', 'Ce héros n’existe plus.'),
  'campaign.otherVersion': entry(
    'This was saved by another version of Oubliette, and has been left as it is.',
    'Ceci vient d’une autre version d’Oubliette, et reste intact.',
  ),
};

export const messages = { ...chronicle, ...comparisons, ...refusals } satisfies Record<string, Entry>;

export function campaignMessage(key: keyof typeof messages, params?: Params): Message {
  const { rule } = messages[key];
  return { key, ...(params && { params }), ...(rule && { rule }) };
}
