export const hallWords = {
  entry: 'Campagne',
  entryDetail: 'Des héros qui durent, une ville où rentrer',
  heading: 'Campagnes',
  underWay: 'Vos campagnes',
  newCampaign: 'Nouvelle campagne',
  emptyTitle: 'La route vous attend',
  emptyText:
    'Les héros gardent leurs objets, leurs pièces et leur entraînement d’un scénario à l’autre, et rentrent en ville entre deux.',
  inTown: 'En ville, avant « {title} »',
  toPick: 'En ville, le prochain scénario reste à choisir',
  inCamp: 'Au campement, avant « {title} »',
  inDungeon: 'En plein dans « {title} »',
  over: 'Terminée : {won, plural, one {# victoire} other {# victoires}} sur {played}',
  deleteTitle: 'Supprimer cette campagne ?',
  deleteText:
    '« {title} », sa chronique et son éventuelle partie en cours seront perdues. Ses héros restent au registre.',
};

export const rosterWords = {
  roster: 'Registre des héros',
  empty: 'Les héros s’inscrivent ici en rejoignant une campagne. Chacun peut ensuite en rejoindre une autre.',
  level: 'Niveau {level}',
  away: 'En route',
  fallen: 'À ressusciter',
  buried: 'Repose en paix',
  unconscious: 'À 0 point de vie',
  overloaded: 'Surcharge',
  unarmed: 'Sans arme',
  career:
    '{scenarios, plural, one {# scénario joué} other {# scénarios joués}}, {victories, plural, one {# victoire} other {# victoires}} · {kills, plural, one {# monstre tué} other {# monstres tués}} · {falls, plural, one {# chute} other {# chutes}}',
  player: 'Nom du joueur',
  noGear: 'Ne porte rien.',
  deleteTitle: 'Supprimer ce héros ?',
  deleteText:
    '{name}, niveau {level}, quittera le registre et toutes les équipes, avec ses objets et ses pièces. C’est définitif.',
};

export const musterWords = {
  campaigns: 'Campagnes',
  adventures: 'Une seule aventure',
  length: '{count, plural, one {# scénario} other {# scénarios}}',
  next: 'Réunir l’équipe',
  stories: 'Histoires',
  newHeroes: 'Nouveaux héros',
  fromRoster: 'Du registre ({count})',
  partyName: 'Nom de l’équipe (facultatif)',
  mixedLevels: 'Tous niveaux confondus',
  mixedDetail: 'Les monstres suivent la moyenne.',
  partyLevel: 'Monstres et trésors seront de niveau {level}.',
  begin: 'Aller en ville',
  keep: 'Garder cette équipe',
};

export const placeWords = {
  square: 'Place',
  camp: 'Campement',
  tavern: 'Taverne',
  shop: 'Magasin',
  yard: 'Entraînement',
  temple: 'Temple',
  gate: 'Porte',
  road: 'Route',
  chronicle: 'Chronique',
};

export const signWords = {
  tavern: 'Changer l’équipe',
  shop: 'Acheter, revendre',
  yard: 'Dés de pouvoir',
  temple: 'Résurrection',
  gate: 'Partir',
};

export const townWords = {
  town: 'La ville',
  places: 'Lieux',
  undo: 'Annuler',
  setOut: 'Partir',
  resume: 'Reprendre',
  chapter: '{count, plural, one {Aventure} other {Chapitre {chapter} sur #}}',
  epic: 'Aventure épique',
  epicPart: 'Aventure épique, scénario {part} sur 2',
  sequel: 'Une autre histoire',
  theEnd: 'Fin',
  shopForAll: 'Laisser l’automate équiper tout le monde',
  underWay:
    'L’équipe est en pleine aventure. La ville attendra que le résultat de cette partie soit confirmé.',
  abandon: 'Abandonner cette partie',
  abandonTitle: 'Abandonner cette partie ?',
  abandonText:
    'La partie est supprimée. Les héros reviennent tels qu’ils sont partis, et le scénario reste à jouer.',
  won: 'Victoire',
  lost: 'Défaite',
  ahead: 'À suivre',
  before: 'Avant cette chronique',
  missed: 'Jamais atteint',
  later: 'Plus tard',
  outdoors: 'Il se joue en extérieur.',
  writtenFor:
    'Ce scénario a été écrit pour {span, plural, =0 {le niveau {min}} other {les niveaux {min} à {max}}}.',
  doubleLife:
    'Les héros partent avec le double de leur vie, et ne revoient la ville qu’après les deux scénarios.',
  carriedOn: 'Les héros repartent avec la vie, la fatigue et les potions qui leur restent.',
  unarmed: 'Sans arme en main : {names}.',
  unconscious:
    '{names} {count, plural, one {est à 0 point de vie et commencera} other {sont à 0 point de vie et commenceront}} le prochain scénario sans connaissance.',
  botsShop: 'Les automates s’équipent en partant',
  rule: 'règle',
};

export const gearWords = {
  equipped: 'Équipé',
  pack: 'Paquetage : {count} sur {limit}',
  nothing: 'Rien',
  equip: 'Équiper : {item}',
  stow: 'Ranger : {item}',
  give: 'Donner : {item}',
  giveTo: 'Donner à {name}',
  sell: 'Vendre {coins}',
  drop: 'Jeter',
  advise: 'Acheter pour moi',
  botShops: 'Laisser l’automate acheter',
};

export const yardWords = {
  heading: 'La cour d’entraînement',
  intro: 'Les dés de pouvoir s’ajoutent à chaque attaque de leur type. L’argent compte double, l’or triple.',
  black: 'Nouveau dé noir',
  silver: 'De noir à argent',
  gold: 'D’argent à or',
  inHand: 'Arme en main',
};

export const templeWords = {
  heading: 'Le temple',
  alive: 'Aucun cierge ne brûle pour {name}. Si ce jour vient, il en coûtera {price, number} pièces.',
  price:
    '{name} gît sur l’autel. Le prix est sa valeur de conquête {conquest} × 100 = {price, number} pièces.',
  pay: 'Payer {price, number} et ressusciter',
  short: 'Il manque {coins, number} pièces',
  shortText: 'Revendez des objets, ceux que donnent les équipiers, ou des dés de pouvoir.',
  succeed: 'Créer plutôt un nouveau héros',
  succeedTitle: 'Qui prend la place de {name} ?',
  succeedText:
    '{name} repose pour de bon, avec ses objets. Le nouveau héros commence au niveau {level}, avec les avances jusque-là.',
  leavesOthers: '{name} quittera aussi l’équipe de : {titles}.',
  bury: 'Dire adieu à {name}',
};

export const reportWords = {
  loot: 'Pièces trouvées',
  reward: 'Récompense',
  glory: 'La gloire',
  level: 'Niveau',
  resurrection: 'Résurrection',
  confirm: 'Confirmer le résultat',
  confirmDetail: 'Confirmer paie les héros et scelle la partie : plus rien ne pourra y être annulé.',
  sealed: 'Ce résultat est confirmé et versé.',
  toEditor: 'Retour à l’éditeur',
  toCampaign: 'Retour à la campagne',
  facts: 'Niveau {level} · {rounds, plural, one {# tour} other {# tours}}',
  review: 'Revoir la partie',
  beforeFirst: 'L’équipe se forme',
  backInTown: 'De retour en ville',
  byTheFire: 'Autour du feu',
};

export const archiveWords = {
  export: 'Exporter',
  import: 'Importer un fichier',
  importDetail: 'Une partie, un héros ou une campagne exportés depuis un autre ordinateur.',
  imported: 'Importation réussie : {title}',
  refusedTitle: 'Impossible d’importer ce fichier',
  refusedText: 'Rien n’a été repris de « {name} ».',
  unreadable: 'Impossible de lire le fichier.',
  clashTitle: '{kind, select, game {Cette partie} hero {Ce héros} other {Cette campagne}} est déjà là',
  partlyHere: 'Cette campagne est déjà là en partie',
  clashText:
    'Garder le plus récent ne prend de « {title} » que ce qui est plus avancé ou manque ici. Une copie ne touche à rien.',
  nothingNewer:
    'Rien n’indique que « {title} » soit plus récent que ce qui est ici. Une copie ne touche à rien.',
  here: 'Ici',
  inFile: 'Dans le fichier',
  newerSide: 'Plus récent',
  newer:
    '{newer, select, file {Le fichier} here {Ici} same {Identiques} other {Différents : celui d’ici reste}}',
  alsoIn: 'Joue dans : {titles}',
  rollsBack: '« Remplacer » efface ce qui est arrivé ici à : {names}.',
  keepNewer: 'Garder le plus récent',
  isCopy: 'Copie',
  replace: 'Remplacer',
  copy: 'Ajouter une copie',
  sealed: 'Confirmée',
  heroesComeBack:
    'Ses héros retournent à leur campagne tels qu’ils sont partis, et le scénario reste à jouer.',
  toConfirm: 'Résultat à confirmer',
};
