export const formWords = {
  discardTitle: 'Abandonner cette saisie ?',
  discardText: 'Rien de ce formulaire n’a encore été gardé.',
  discard: 'Abandonner',
  keepEditing: 'Revenir au formulaire',
  wholeNumber: 'Tapez un nombre entier de {min, number} à {max, number}.',
  findItem: 'Ajouter un objet : tapez son nom',
  findHero: 'Chercher un héros par son nom ou son pouvoir',
  findVeteran: 'Chercher un héros ou un joueur',
  findScenario: 'Chercher un scénario',
  noMatch: 'Rien ne correspond à « {query} ».',
  remove: 'Retirer : {item}',
};

export const sheetFormWords = {
  enter: 'Fiche papier',
  enterHint:
    'Saisir le niveau, les pièces, les dés et les objets de ce héros, pour une campagne déjà commencée.',
  enterTitle: '{name}, comme sur sa fiche',
  correct: 'Corriger la fiche',
  correctTitle: 'Corriger la fiche de {name}',
  correctText: 'Rien n’est payé ni remboursé, et la chronique note chaque changement.',
  keep: 'Garder cette fiche',
  level: 'Niveau',
  fallen: 'À ressusciter',
  fallenDetail: 'Doit encore {coins, number} pièces au temple.',
  advanceDue: 'Avance encore à verser',
  advanceDetail: 'Ajoute {coins, number} à ces pièces, en ville.',
  dice: '{type} : {die}',
  add: 'Ajouter : {die}',
  diceHelp: 'Cliquez un dé pour le retirer. {limit} au plus par type.',
  items: 'Objets',
  startAt: 'Commencer au chapitre {chapter}',
  chapter: '{chapter}. {title}',
};

export const cardboardWords = {
  open: 'Joué sur plateau…',
  title: 'Un scénario joué sur plateau',
  scenario: 'Scénario',
  other: 'Un autre scénario',
  otherTitle: 'Son titre',
  titleNeeded: 'Donnez un titre à ce scénario.',
  result: 'Résultat',
  piles: 'Tas d’or',
  fell: 'À terre',
  lifeLeft: 'Vie restante',
  fatigueLeft: 'Fatigue restante',
  findItem: 'Ajouter un objet trouvé',
  spent: 'Cliquez ce qui a été consommé',
  record: 'Noter et payer',
};

export const pickWords = {
  heading: 'Le prochain scénario',
  levels: '{span, plural, =0 {Niveau {min}} other {Niveaux {min} à {max}}}',
  played: 'Déjà joué',
  change: 'Choisir un autre scénario',
  unpicked: 'Le prochain scénario se choisit à la porte, dans la bibliothèque.',
  chapter: 'Chapitre {chapter}',
  openEnded: 'Campagne libre',
  end: 'Clore la campagne',
  endTitle: 'Clore cette campagne ?',
  endText: 'Sa chronique reste, et ses héros peuvent passer à une autre histoire.',
};

export const storyWords = {
  receipts: 'Les comptes ({count})',
  pay: 'Gains et niveaux',
  interlude: 'Intermède',
  cardboard: 'Niveau {level} · sur plateau',
  champion:
    '{count, plural, one {{names} a tué} other {{names} ont tué chacun}} {kills, plural, one {# monstre} other {# monstres}}{total, plural, =0 {} other {, sur les # de l’équipe}}.',
  fell: '{names} {count, plural, one {a} other {ont}} mordu la poussière.',
  allStood: 'Tout le monde en est sorti debout.',
  treasures: '{name} a rapporté : {items}.',
};

export const printWords = {
  open: 'Imprimer',
  title: 'Imprimer fiches et cartes',
  purpose: 'Un PDF A4 : une page par héros, puis des cartes de 63 × 88 mm, neuf par page.',
  sheets: 'Fiches de héros',
  carried: 'Leurs objets et pouvoirs, en cartes',
  decks: 'Paquets entiers',
  feats: 'Exploits',
  ofTheBox: '{deck}, de la boîte',
  cards: '{count, plural, one {# carte} other {# cartes}}',
  save: 'Enregistrer le PDF',
  nothing: 'Activez quelque chose à imprimer.',
  saved: 'Prêt : {name}',
};
