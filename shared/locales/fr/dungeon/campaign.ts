export const chronicle = {
  'campaign.log.joins': '<b>{who}</b> rejoint l’équipe, au niveau {level}.',
  'campaign.log.leaves': '<b>{who}</b> quitte l’équipe.',
  'campaign.log.advance': '<b>{who}</b> reçoit une <r>avance</r> de {coins, number} pièces.',
  'campaign.log.buys': '<b>{who}</b> achète : {item}, pour {coins, number} pièces.',
  'campaign.log.sells': '<b>{who}</b> revend : {item}, pour {coins, number} pièces.',
  'campaign.log.gives': '<b>{who}</b> donne à <b>{other}</b> : {item}.',
  'campaign.log.drops': '<b>{who}</b> abandonne : {item}.',
  'campaign.log.trains':
    '<b>{who}</b> <r>s’entraîne</r> et gagne un dé {die, select, black {noir} silver {argent} other {or}} en {type, select, melee {mêlée} ranged {tir} other {magie}} pour {coins, number} pièces.',
  'campaign.log.sellsDie':
    '<b>{who}</b> <r>revend</r> un dé {die, select, black {noir} silver {argent} other {or}} en {type, select, melee {mêlée} ranged {tir} other {magie}} pour {coins, number} pièces.',
  'campaign.log.resurrected': '<b>{who}</b> paie {coins, number} pièces et <r>revient à la vie</r>.',
  'campaign.log.buried':
    '<b>{who}</b> <r>repose en paix</r>. <b>{other}</b> prend sa place, au niveau {level}.',
  'campaign.log.buriedElsewhere':
    '<b>{who}</b> <r>repose en paix</r> depuis une autre campagne, et quitte cette équipe.',
  'campaign.log.startsAt': 'L’équipe reprend l’histoire au chapitre {chapter}.',
  'campaign.log.entered':
    '<b>{who}</b> arrive d’une fiche papier, au niveau {level}, avec {coins, number} pièces et {items, plural, =0 {aucun objet} one {# objet} other {# objets}}{fate, select, fallen {, et reste à ressusciter} other {}}.',
  'campaign.log.corrected': 'La fiche de <b>{who}</b> est corrigée.',
  'campaign.log.corrects.level': 'Correction pour <b>{who}</b> : niveau {to}, et non {from}.',
  'campaign.log.corrects.coins': 'Correction pour <b>{who}</b> : {to, number} pièces, et non {from, number}.',
  'campaign.log.corrects.fate':
    'Correction pour <b>{who}</b> : {fate, select, fallen {à ressusciter} other {en vie}}.',
  'campaign.log.corrects.die':
    'Correction pour <b>{who}</b> : un dé {die, select, black {noir} silver {argent} other {or}} de {change, select, added {plus} other {moins}} en {type, select, melee {mêlée} ranged {tir} other {magie}}.',
  'campaign.log.corrects.item':
    'Correction pour <b>{who}</b> : {item} en {change, select, added {plus} other {moins}}.',
  'campaign.log.recorded': 'L’équipe joue « {title} » sur plateau.',
  'campaign.log.picks': 'L’équipe se décide pour « {title} ».',
  'campaign.log.ends': 'L’équipe arrête là sa campagne.',
};

export const comparisons = {
  'campaign.stands.hero':
    'Niveau {level}, {fate, select, buried {repose en paix} fallen {à ressusciter} other {{coins, number} pièces}}',
  'campaign.stands.campaign':
    '{count, plural, one {# scénario joué} other {# scénarios joués}}{games, plural, =0 {} other {, un en cours}}',
  'campaign.gameSetApart':
    'La partie en cours du fichier ne correspond pas à ce qui est gardé ici. Si vous gardez le plus récent, elle devient une partie ordinaire qui ne paie personne, et son scénario reste à jouer.',
};

export const refusals = {
  'campaign.tooDear': 'Cela coûte {price, number} pièces, et <b>{who}</b> en a {coins, number}.',
  'campaign.notInShop':
    'Le magasin ne vend que des objets de base. Les trésors se trouvent dans les donjons.',
  'campaign.notOwned': '<b>{who}</b> n’a pas cet objet.',
  'campaign.notInParty': 'Ce héros ne fait pas partie de cette équipe.',
  'campaign.armsFull': '<b>{who}</b> ne peut rien porter de plus, même pour traverser la place.',
  'campaign.overloaded':
    '<b>{who}</b> a {count} objets dans un paquetage qui en contient {limit}. Équipez-en, donnez-en ou défaites-vous-en.',
  'campaign.levelTooLow': '{item} demande le niveau {needed}, et <b>{who}</b> est de niveau {level}.',
  'campaign.traitFull':
    '<b>{who}</b> a déjà {limit} dés en {type, select, melee {mêlée} ranged {tir} other {magie}}, le maximum d’une attaque.',
  'campaign.noSuchDie':
    '<b>{who}</b> n’a pas de dé {die, select, black {noir} silver {argent} other {or}} en {type, select, melee {mêlée} ranged {tir} other {magie}}.',
  'campaign.fallen': '<b>{who}</b> doit d’abord ressusciter au temple, ou céder sa place à un nouveau héros.',
  'campaign.notFallen': '<b>{who}</b> est en vie et ne doit rien au temple.',
  'campaign.canPay': '<b>{who}</b> a les {coins, number} pièces de sa résurrection, et doit les payer.',
  'campaign.buried': '<b>{who}</b> repose en paix.',
  'campaign.noTown':
    'On ne retourne pas en ville au milieu d’une aventure épique. Seuls les dés de pouvoir s’achètent.',
  'campaign.partyFixed': 'Les mêmes héros doivent jouer les deux scénarios d’une aventure épique.',
  'campaign.partySize': 'Une équipe compte deux à quatre héros.',
  'campaign.sheetTwice': '<b>{who}</b> ne peut figurer qu’une fois dans une équipe.',
  'campaign.levelGap':
    'Les niveaux {lowest} et {highest} sont trop éloignés : on fait équipe à un niveau d’écart au plus, sauf si la table permet tous les niveaux.',
  'campaign.over': 'Cette campagne est terminée.',
  'campaign.away': '<b>{who}</b> est en route dans « {title} ». Un héros ne vit qu’une aventure à la fois.',
  'campaign.underWay': 'L’équipe est dans un donjon. Terminez d’abord cette partie, ou abandonnez-la.',
  'campaign.nothingToAdvise': 'L’automate ne voit rien de plus à acheter pour <b>{who}</b>.',
  'campaign.notFinished': 'Cette partie n’a pas encore de résultat à confirmer.',
  'campaign.notOfCampaign': 'Cette partie n’appartient à aucune campagne : il n’y a rien à verser.',
  'campaign.unplayable': '« {title} » ne peut pas se jouer avec le contenu actuel. {problem}',
  'campaign.sealedHere':
    'Le résultat de la partie présente ici est confirmé et versé : elle ne peut pas être remplacée.',
  'campaign.otherGame':
    'Une campagne d’ici dépend de cette partie, et le fichier raconte une autre histoire.',
  'campaign.noRoomToEquip': '{item} ne s’équipe pas en même temps que : {other}.',
  'campaign.notPowerDie': 'Les dés de pouvoir sont noirs, argent ou or.',
  'campaign.noFallInCamp':
    'Entre les deux scénarios d’une aventure épique, un héros tombé n’est que sans connaissance.',
  'campaign.epicFirst': 'Il faut d’abord jouer le second scénario de l’aventure épique.',
  'campaign.tooManyInterludes': 'Une campagne compte au plus {limit} scénarios en dehors de ses chapitres.',
  'campaign.pastMaximum': '<b>{who}</b> a au plus {life} en vie et {fatigue} en fatigue.',
  'campaign.nothingPicked': 'Choisissez d’abord le prochain scénario.',
  'campaign.notOpenEnded': 'Cette campagne suit sa propre histoire.',
  'campaign.noSuchChapter':
    'Cette histoire n’a {count, plural, one {qu’un chapitre} other {que # chapitres}}.',
  'campaign.noSuchCampaign': 'Cette campagne n’existe plus.',
  'campaign.noSuchHero': 'Ce héros n’existe plus.',
  'campaign.otherVersion': 'Ceci vient d’une autre version d’Oubliette, et reste intact.',
};
