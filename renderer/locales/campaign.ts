import type { Bilingual } from '../../shared/core/text.ts';

type Words = Record<string, Bilingual>;

export const hallWords = {
  entry: { en: 'Campaign', fr: 'Campagne' },
  entryDetail: {
    en: 'Heroes who last, and a town to come home to',
    fr: 'Des héros qui durent, une ville où rentrer',
  },
  heading: { en: 'Campaigns', fr: 'Campagnes' },
  underWay: { en: 'Your campaigns', fr: 'Vos campagnes' },
  newCampaign: { en: 'New campaign', fr: 'Nouvelle campagne' },
  emptyTitle: { en: 'The road is waiting', fr: 'La route vous attend' },
  emptyText: {
    en: 'Heroes keep their gear, coins and training from one scenario to the next, and come back to town in between.',
    fr: 'Les héros gardent leurs objets, leurs pièces et leur entraînement d’un scénario à l’autre, et rentrent en ville entre deux.',
  },
  inTown: { en: 'In town, before “{title}”', fr: 'En ville, avant « {title} »' },
  inCamp: { en: 'In camp, before “{title}”', fr: 'Au campement, avant « {title} »' },
  inDungeon: { en: 'Playing “{title}”', fr: 'En plein dans « {title} »' },
  over: {
    en: 'Played to its end: {won, plural, one {# victory} other {# victories}} in {played}',
    fr: 'Terminée : {won, plural, one {# victoire} other {# victoires}} sur {played}',
  },
  deleteTitle: { en: 'Delete this campaign?', fr: 'Supprimer cette campagne ?' },
  deleteText: {
    en: '“{title}”, its chronicle and any game of it still unfinished will be lost. Its heroes stay in the roster.',
    fr: '« {title} », sa chronique et son éventuelle partie en cours seront perdues. Ses héros restent au registre.',
  },
} satisfies Words;

export const rosterWords = {
  roster: { en: 'Roster', fr: 'Registre des héros' },
  empty: {
    en: 'Heroes are written here as they join a campaign. Any of them can then join another.',
    fr: 'Les héros s’inscrivent ici en rejoignant une campagne. Chacun peut ensuite en rejoindre une autre.',
  },
  level: { en: 'Level {level}', fr: 'Niveau {level}' },
  away: { en: 'Away', fr: 'En route' },
  fallen: { en: 'Fallen', fr: 'À ressusciter' },
  buried: { en: 'Laid to rest', fr: 'Repose en paix' },
  unconscious: { en: 'At 0 life', fr: 'À 0 point de vie' },
  overloaded: { en: 'Overloaded', fr: 'Surcharge' },
  unarmed: { en: 'No weapon', fr: 'Sans arme' },
  career: {
    en: '{scenarios, plural, one {# scenario} other {# scenarios}} played, {victories} won · {kills, plural, one {# monster} other {# monsters}} slain · {falls, plural, one {# fall} other {# falls}}',
    fr: '{scenarios, plural, one {# scénario joué} other {# scénarios joués}}, {victories, plural, one {# victoire} other {# victoires}} · {kills, plural, one {# monstre tué} other {# monstres tués}} · {falls, plural, one {# chute} other {# chutes}}',
  },
  player: { en: 'Player’s name', fr: 'Nom du joueur' },
  noGear: { en: 'Carries nothing.', fr: 'Ne porte rien.' },
  deleteTitle: { en: 'Delete this hero?', fr: 'Supprimer ce héros ?' },
  deleteText: {
    en: '{name}, level {level}, will leave the roster and every party, with all gear and coins. This cannot be undone.',
    fr: '{name}, niveau {level}, quittera le registre et toutes les équipes, avec ses objets et ses pièces. C’est définitif.',
  },
} satisfies Words;

export const musterWords = {
  campaigns: { en: 'Campaigns', fr: 'Campagnes' },
  adventures: { en: 'A single adventure', fr: 'Une seule aventure' },
  length: {
    en: '{count, plural, one {# scenario} other {# scenarios}}',
    fr: '{count, plural, one {# scénario} other {# scénarios}}',
  },
  next: { en: 'Gather the party', fr: 'Réunir l’équipe' },
  stories: { en: 'Stories', fr: 'Histoires' },
  newHeroes: { en: 'New heroes', fr: 'Nouveaux héros' },
  fromRoster: { en: 'From the roster ({count})', fr: 'Du registre ({count})' },
  partyName: { en: 'The party’s name (optional)', fr: 'Nom de l’équipe (facultatif)' },
  mixedLevels: { en: 'Any levels may team up', fr: 'Tous niveaux confondus' },
  mixedDetail: { en: 'Monsters follow the average.', fr: 'Les monstres suivent la moyenne.' },
  partyLevel: {
    en: 'Monsters and treasure will be level {level}.',
    fr: 'Monstres et trésors seront de niveau {level}.',
  },
  begin: { en: 'Go to town', fr: 'Aller en ville' },
  keep: { en: 'Keep this party', fr: 'Garder cette équipe' },
} satisfies Words;

export const placeWords = {
  square: { en: 'Square', fr: 'Place' },
  camp: { en: 'Camp', fr: 'Campement' },
  tavern: { en: 'Tavern', fr: 'Taverne' },
  shop: { en: 'Shop', fr: 'Magasin' },
  yard: { en: 'Training', fr: 'Entraînement' },
  temple: { en: 'Temple', fr: 'Temple' },
  gate: { en: 'Gate', fr: 'Porte' },
  road: { en: 'Road', fr: 'Route' },
  chronicle: { en: 'Chronicle', fr: 'Chronique' },
} satisfies Words;

export const signWords = {
  tavern: { en: 'Change the party', fr: 'Changer l’équipe' },
  shop: { en: 'Buy, sell, swap', fr: 'Acheter, revendre' },
  yard: { en: 'Power dice', fr: 'Dés de pouvoir' },
  temple: { en: 'Resurrection', fr: 'Résurrection' },
  gate: { en: 'Set out', fr: 'Partir' },
} satisfies Words;

export const townWords = {
  town: { en: 'Town', fr: 'La ville' },
  places: { en: 'Places', fr: 'Lieux' },
  undo: { en: 'Undo', fr: 'Annuler' },
  setOut: { en: 'Set out', fr: 'Partir' },
  resume: { en: 'Back to the game', fr: 'Reprendre' },
  chapter: {
    en: '{count, plural, one {Adventure} other {Chapter {chapter} of #}}',
    fr: '{count, plural, one {Aventure} other {Chapitre {chapter} sur #}}',
  },
  epic: { en: 'Epic adventure', fr: 'Aventure épique' },
  epicPart: { en: 'Epic adventure, part {part} of 2', fr: 'Aventure épique, scénario {part} sur 2' },
  sequel: { en: 'Another story', fr: 'Une autre histoire' },
  theEnd: { en: 'The end', fr: 'Fin' },
  shopForAll: { en: 'Let the bot shop for everyone', fr: 'Laisser l’automate équiper tout le monde' },
  underWay: {
    en: 'The party is out there now. Town must wait until that game’s result is confirmed.',
    fr: 'L’équipe est en pleine aventure. La ville attendra que le résultat de cette partie soit confirmé.',
  },
  abandon: { en: 'Abandon that game', fr: 'Abandonner cette partie' },
  abandonTitle: { en: 'Abandon this game?', fr: 'Abandonner cette partie ?' },
  abandonText: {
    en: 'The game is deleted. The heroes come back as they set out, and the scenario is still to be played.',
    fr: 'La partie est supprimée. Les héros reviennent tels qu’ils sont partis, et le scénario reste à jouer.',
  },
  won: { en: 'Victory', fr: 'Victoire' },
  lost: { en: 'Defeat', fr: 'Défaite' },
  ahead: { en: 'Next', fr: 'À suivre' },
  missed: { en: 'Never reached', fr: 'Jamais atteint' },
  later: { en: 'Later', fr: 'Plus tard' },
  outdoors: { en: 'It is played outdoors.', fr: 'Il se joue en extérieur.' },
  writtenFor: {
    en: 'This scenario was written for {span, plural, =0 {level {min}} other {levels {min} to {max}}}.',
    fr: 'Ce scénario a été écrit pour {span, plural, =0 {le niveau {min}} other {les niveaux {min} à {max}}}.',
  },
  doubleLife: {
    en: 'Heroes start with double life, and see no town until both scenarios are played.',
    fr: 'Les héros partent avec le double de leur vie, et ne revoient la ville qu’après les deux scénarios.',
  },
  carriedOn: {
    en: 'Heroes go on with the life, fatigue and potions that they have left.',
    fr: 'Les héros repartent avec la vie, la fatigue et les potions qui leur restent.',
  },
  unarmed: { en: 'No weapon in hand: {names}.', fr: 'Sans arme en main : {names}.' },
  unconscious: {
    en: '{names} {count, plural, one {is} other {are}} at 0 life, and will start the next scenario unconscious.',
    fr: '{names} {count, plural, one {est à 0 point de vie et commencera} other {sont à 0 point de vie et commenceront}} le prochain scénario sans connaissance.',
  },
  botsShop: { en: 'Bot heroes shop on the way out', fr: 'Les automates s’équipent en partant' },
  rule: { en: 'rule', fr: 'règle' },
} satisfies Words;

export const gearWords = {
  equipped: { en: 'Equipped', fr: 'Équipé' },
  pack: { en: 'Pack: {count} of {limit}', fr: 'Paquetage : {count} sur {limit}' },
  nothing: { en: 'Nothing', fr: 'Rien' },
  equip: { en: 'Equip: {item}', fr: 'Équiper : {item}' },
  stow: { en: 'Put in the pack: {item}', fr: 'Ranger : {item}' },
  give: { en: 'Give: {item}', fr: 'Donner : {item}' },
  giveTo: { en: 'Give to {name}', fr: 'Donner à {name}' },
  sell: { en: 'Sell {coins}', fr: 'Vendre {coins}' },
  drop: { en: 'Drop', fr: 'Jeter' },
  advise: { en: 'Shop for me', fr: 'Acheter pour moi' },
  botShops: { en: 'Let the bot shop', fr: 'Laisser l’automate acheter' },
} satisfies Words;

export const yardWords = {
  heading: { en: 'The training yard', fr: 'La cour d’entraînement' },
  intro: {
    en: 'Power dice are rolled with every attack of their type. Silver counts double, and gold triple.',
    fr: 'Les dés de pouvoir s’ajoutent à chaque attaque de leur type. L’argent compte double, l’or triple.',
  },
  black: { en: 'New black die', fr: 'Nouveau dé noir' },
  silver: { en: 'Black to silver', fr: 'De noir à argent' },
  gold: { en: 'Silver to gold', fr: 'D’argent à or' },
  inHand: { en: 'Weapon in hand', fr: 'Arme en main' },
} satisfies Words;

export const templeWords = {
  heading: { en: 'The temple', fr: 'Le temple' },
  alive: {
    en: 'No candle burns for {name}. Should that day come, the price will be {price, number} coins.',
    fr: 'Aucun cierge ne brûle pour {name}. Si ce jour vient, il en coûtera {price, number} pièces.',
  },
  price: {
    en: '{name} lies on the altar. The price is conquest value {conquest} × 100 = {price, number} coins.',
    fr: '{name} gît sur l’autel. Le prix est sa valeur de conquête {conquest} × 100 = {price, number} pièces.',
  },
  pay: { en: 'Pay {price, number} and come back', fr: 'Payer {price, number} et ressusciter' },
  short: { en: '{coins, number} coins short', fr: 'Il manque {coins, number} pièces' },
  shortText: {
    en: 'Sell items, have friends give some to sell, or give up power dice.',
    fr: 'Revendez des objets, ceux que donnent les équipiers, ou des dés de pouvoir.',
  },
  succeed: { en: 'Start a new hero instead', fr: 'Créer plutôt un nouveau héros' },
  succeedTitle: { en: 'Who takes the place of {name}?', fr: 'Qui prend la place de {name} ?' },
  succeedText: {
    en: '{name} is laid to rest for good, with all gear. The new hero starts at level {level}, with the advances up to it.',
    fr: '{name} repose pour de bon, avec ses objets. Le nouveau héros commence au niveau {level}, avec les avances jusque-là.',
  },
  leavesOthers: {
    en: '{name} will also leave the party of: {titles}.',
    fr: '{name} quittera aussi l’équipe de : {titles}.',
  },
  bury: { en: 'Lay {name} to rest', fr: 'Dire adieu à {name}' },
} satisfies Words;

export const reportWords = {
  loot: { en: 'Coins found', fr: 'Pièces trouvées' },
  reward: { en: 'Reward', fr: 'Récompense' },
  glory: { en: 'Glory', fr: 'La gloire' },
  level: { en: 'Level', fr: 'Niveau' },
  resurrection: { en: 'Resurrection', fr: 'Résurrection' },
  confirm: { en: 'Confirm the result', fr: 'Confirmer le résultat' },
  confirmDetail: {
    en: 'Confirming pays the heroes and seals the game: nothing in it can be undone after that.',
    fr: 'Confirmer paie les héros et scelle la partie : plus rien ne pourra y être annulé.',
  },
  sealed: { en: 'This result has been confirmed and paid.', fr: 'Ce résultat est confirmé et versé.' },
  toEditor: { en: 'Back to the editor', fr: 'Retour à l’éditeur' },
  toCampaign: { en: 'Back to the campaign', fr: 'Retour à la campagne' },
  facts: {
    en: 'Level {level} · {rounds, plural, one {# round} other {# rounds}}',
    fr: 'Niveau {level} · {rounds, plural, one {# tour} other {# tours}}',
  },
  review: { en: 'Look at the game', fr: 'Revoir la partie' },
  beforeFirst: { en: 'The party gathers', fr: 'L’équipe se forme' },
  backInTown: { en: 'Back in town', fr: 'De retour en ville' },
  byTheFire: { en: 'By the campfire', fr: 'Autour du feu' },
} satisfies Words;

const KIND = {
  en: '{kind, select, game {game} hero {hero} other {campaign}}',
  fr: '{kind, select, game {Cette partie} hero {Ce héros} other {Cette campagne}}',
};

export const archiveWords = {
  export: { en: 'Export', fr: 'Exporter' },
  import: { en: 'Import a file', fr: 'Importer un fichier' },
  importDetail: {
    en: 'A game, a hero or a campaign exported on another computer.',
    fr: 'Une partie, un héros ou une campagne exportés depuis un autre ordinateur.',
  },
  imported: { en: 'Imported: {title}', fr: 'Importation réussie : {title}' },
  refusedTitle: { en: 'This file cannot be imported', fr: 'Impossible d’importer ce fichier' },
  refusedText: { en: 'Nothing was taken from “{name}”.', fr: 'Rien n’a été repris de « {name} ».' },
  unreadable: { en: 'The file could not be read.', fr: 'Impossible de lire le fichier.' },
  clashTitle: { en: `This ${KIND.en} is already here`, fr: `${KIND.fr} est déjà là` },
  partlyHere: { en: 'Part of this campaign is already here', fr: 'Cette campagne est déjà là en partie' },
  clashText: {
    en: 'Keeping the newer takes from “{title}” only what is further on or not here yet. A copy changes nothing here.',
    fr: 'Garder le plus récent ne prend de « {title} » que ce qui est plus avancé ou manque ici. Une copie ne touche à rien.',
  },
  nothingNewer: {
    en: 'Nothing in “{title}” is known to be newer than what is here. A copy changes nothing here.',
    fr: 'Rien n’indique que « {title} » soit plus récent que ce qui est ici. Une copie ne touche à rien.',
  },
  here: { en: 'Here', fr: 'Ici' },
  inFile: { en: 'In the file', fr: 'Dans le fichier' },
  newerSide: { en: 'Newer', fr: 'Plus récent' },
  newer: {
    en: '{newer, select, file {The file} here {Here} same {They are the same} other {They differ: this one stays}}',
    fr: '{newer, select, file {Le fichier} here {Ici} same {Identiques} other {Différents : celui d’ici reste}}',
  },
  alsoIn: { en: 'Plays in: {titles}', fr: 'Joue dans : {titles}' },
  rollsBack: {
    en: '“Replace” erases what has happened here to: {names}.',
    fr: '« Remplacer » efface ce qui est arrivé ici à : {names}.',
  },
  keepNewer: { en: 'Keep the newer', fr: 'Garder le plus récent' },
  isCopy: { en: 'Copy', fr: 'Copie' },
  replace: { en: 'Replace', fr: 'Remplacer' },
  copy: { en: 'Add as a copy', fr: 'Ajouter une copie' },
  sealed: { en: 'Confirmed', fr: 'Confirmée' },
  heroesComeBack: {
    en: 'Its heroes go back to their campaign as they set out, with the scenario still to be played.',
    fr: 'Ses héros retournent à leur campagne tels qu’ils sont partis, et le scénario reste à jouer.',
  },
  toConfirm: { en: 'Result to confirm', fr: 'Résultat à confirmer' },
} satisfies Words;
