export const draftWords = {
  editor: 'Éditeur',
  editorDetail: 'Dessiner, générer ou importer un scénario',
  home: 'Accueil',
  begin: 'Commencer',
  drafts: 'Brouillons',
  none: 'Aucun brouillon. Tout ce que vous commencez s’enregistre ici, au fil du travail.',
  copy: 'Faire une copie',
  remove: 'Supprimer le brouillon',
  removeWarning:
    '«\u00a0{title}\u00a0» disparaîtra pour de bon. Les fichiers publiés et les parties commencées restent.',
};

export const starterWords = {
  dungeon: { name: 'Nouveau donjon', detail: 'Salles, couloirs et portes secrètes' },
  wilds: { name: 'Nouvelle contrée', detail: 'Zones en extérieur, avec embuscades' },
  generate: { name: 'Générer une carte', detail: 'Peuplée, à jouer ou à retoucher' },
  import: {
    name: 'Importer une carte',
    detail: 'Universal VTT, Foundry, Tiled, Watabou, donjon ou une image',
  },
  campaign: { name: 'Nouvelle campagne', detail: 'Enchaîner des scénarios en un récit' },
};

export const saveWords = {
  saved: 'Enregistré',
  saving: 'Enregistrement…',
  failed: 'La dernière modification n’est pas enregistrée',
};

export const leaveWords = {
  kept: 'Vos modifications attendent sur cet appareil, et seront enregistrées dès que l’hôte pourra les recevoir.',
  leave: 'Quitter le brouillon',
  stay: 'Rester',
};

export const workshopWords = {
  undo: 'Annuler (Ctrl+Z)',
  redo: 'Rétablir (Ctrl+Y)',
  publish: 'Publier',
  next: 'Continuer',
  versionDetail: 'Augmentez la version à chaque fois, et vos amis se verront proposer la plus récente.',
  forms: 'Formulaires',
  checks: 'Vérifications',
  playable: 'Prêt à jouer.',
  error: 'Erreur',
  warning: 'Avertissement',
  mendFirst: 'Corrigez d’abord les erreurs listées sous Vérifications.',
  keys: 'Les flèches visent. Entrée commence un tracé, puis le termine. Maj+flèches déplacent la vue, + et − zooment.',
};

export const tabWords = {
  map: 'Carte',
  story: 'Récit',
  quest: 'Quête',
  bestiary: 'Bestiaire',
  playtest: 'Essais',
};

export const playWords = {
  play: 'Jouer',
  playFromHere: 'Jouer d’ici',
  from: 'Départ des héros',
  fromHere: 'D’ici\u00a0: {name}',
  fromStart: 'Du départ',
  party: 'Équipe',
  heroes: '{count} héros',
};

export const formWords = {
  name: 'Nom',
  icon: 'Icône',
  picture: 'Image',
  choose: 'Choisir…',
  remove: 'Retirer',
  stillReads:
    '{tag, select, en {L’anglais} fr {Le français} other {Le texte en {name}}} dit encore\u00a0: {text}',
  otherLanguage: 'Une autre langue',
  missing: '(n’existe plus)',
  searchIcons: 'Chercher, en anglais\u00a0: wolf, skull, sword…',
  noIcon: 'Aucune icône ne porte ce nom.',
  writing: 'Textes en',
  writingDetail: 'Une langue suffit. Les joueurs en lisent une autre là où la leur manque.',
};

export const mapWords = {
  wholeMap: 'Toute la carte',
  selectHint: 'Sélectionnez une dalle ou un élément pour le modifier ici.',
  areaHint:
    'Glissez-la pour la déplacer avec son contenu, ou copiez, tournez ou supprimez-la depuis la barre sous la carte.',
  tiles: '{count, plural, one {# dalle} other {# dalles}}',
  monsters: 'Monstres pour 2, 3 et 4 héros\u00a0: {two}, {three}, {four}',
  treasure: 'Tas d’or\u00a0: {goldPiles} sur 3. Coffres\u00a0: {chests} sur 2',
  stock: 'Peupler la carte',
  stockWarning:
    'Cela remplace monstres, errants, pièges, trésors et objectifs, et retire les boss avec leurs déclencheurs. Annuler les fait revenir.',
  background: 'Image de fond',
  backgroundDetail: 'Elle remplace le sol, et se révèle dalle par dalle.',
  cellPixels: 'Pixels par case',
  shiftRight: 'Vers la droite',
  shiftDown: 'Vers le bas',
  tileStory: 'Lu à sa découverte',
  notes: 'Notes pour le Seigneur seul',
  secret: 'Passage secret',
  secretDetail: 'Muré tout autour, sauf à ses portes.',
};

export const storyWords = {
  title: 'Titre',
  summary: 'Résumé, qui ne dévoile rien',
  author: 'Auteur',
  licence: 'Licence',
  version: 'Version',
  cover: 'Couverture',
  readOut: 'Récit',
  intro: 'Introduction',
  victory: 'Si les héros gagnent',
  defeat: 'Si les héros perdent',
  play: 'Partie',
  lowestLevel: 'Niveau minimal',
  highestLevel: 'Niveau maximal',
  minutes: 'Minutes',
  feats: 'Distribuer les exploits',
};

export const chapterWords = {
  undo: 'Annuler',
  chapters: 'Chapitres',
  detail: 'L’équipe passe en ville entre deux chapitres, et le récit continue après une défaite.',
  chapter: 'Chapitre',
  scenario: 'Scénario',
  second: 'Puis, sans passer en ville',
  noSecond: 'Rien',
  title: 'Titre, sinon celui du scénario',
  story: 'Lu en ville, avant le départ',
  draft: '{title} (brouillon)',
  moveUp: 'Monter',
  town: 'Nom de la ville',
  ending: 'Épilogue',
};
