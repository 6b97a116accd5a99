export const libraryWords = {
  heading: 'Bibliothèque',
  homeDetail: 'Ouvrir, importer, générer, partager',
  own: 'Vos ajouts',
  shipped: 'Fournis avec Oubliette',
  noneOwn:
    'Cette étagère est à vous. Déposez sur cette fenêtre le fichier .oubliette d’un ami ou une carte, ou faites-en générer une.',
  unplayable: '«\u00a0{title}\u00a0» n’est pas jouable en l’état.',
  open: 'Ouvrir un fichier',
  openDetail: 'Oubliette, Universal VTT, Foundry, Tiled, Watabou, donjon, ou l’image d’une carte',
  chapters: 'Campagne, {count, plural, one {# chapitre} other {# chapitres}}',
  author: 'Par {author}',
  version: 'Version {version}',
  licence: 'Licence\u00a0: {licence}',
  partOf: 'Fait partie de la campagne «\u00a0{title}\u00a0».',
  play: 'Jouer',
  editCopy: 'Modifier une copie',
  openInEditor: 'Ouvrir dans l’éditeur',
  spoilTitle: 'Voir tous ses secrets\u00a0?',
  spoilText:
    'L’éditeur montre chaque salle, piège et monstre de «\u00a0{title}\u00a0». Si vous comptez y jouer un héros, faites demi-tour.',
  remove: 'Retirer',
  removeTitle: 'Retirer de la bibliothèque\u00a0?',
  removeText:
    '«\u00a0{title}\u00a0» quittera la bibliothèque{kind, select, campaign {, avec ses scénarios} other {}}. Les parties enregistrées gardent leur propre copie.',
};

export const inboxWords = {
  dropTitle: 'Déposez-le pour l’ouvrir',
  dropText: 'Un scénario, une campagne, un pack, ou la carte d’un autre outil',
  reading: 'Lecture de «\u00a0{name}\u00a0»…',
  unreadable: 'Le fichier est illisible. C’est peut-être un dossier, ou il a été déplacé.',
  refused: 'Ouverture impossible',
  refusedText: '«\u00a0{name}\u00a0» n’a pas été ajouté, et rien n’a changé.',
  packAdded: 'Pack ajouté',
  packAddedText: 'Les nouvelles parties utiliseront le contenu de «\u00a0{name}\u00a0».',
  installed: 'Ajouté à votre bibliothèque',
  held: 'Déjà dans votre bibliothèque',
  warnings:
    '{count, plural, one {# avertissement} other {# avertissements}} pour l’auteur, qui peuvent trop en dire',
  clash:
    '{age, select, newer {Une version plus récente} older {Une version plus ancienne} other {Une autre copie de cette version}}',
  clashText:
    'Vous avez la version {installed} de «\u00a0{title}\u00a0», par {author}. {age, select, same {Celle-ci porte le même numéro, mais elle est différente} other {Ceci est la version {offered}}}.',
  gamesKeepTheirs: 'Les parties commencées gardent leur version d’origine.',
  keepMine: 'Garder la mienne',
  keepBoth: 'Garder les deux',
  replace: '{age, select, newer {Mettre à jour} older {Y revenir} other {Remplacer la mienne}}',
};

export const publishWords = {
  publish: 'Publier',
  export: 'Exporter',
  draft: 'Votre brouillon',
  written: '«\u00a0{name}\u00a0» est prêt à être enregistré.',
  notWritten: 'Rien n’a été écrit. Corrigez d’abord ceci.',
};

export const formatWords = {
  bundle: {
    name: 'Fichier Oubliette',
    detail: 'Tout ce qu’il faut à un ami pour y jouer, images comprises.',
  },
  install: { name: 'Ajouter à ma bibliothèque', detail: 'Pour y jouer ici.' },
  booklet: {
    name: 'Livret PDF',
    detail: 'L’histoire et la carte annotée, à imprimer. Révèle tous les secrets.',
  },
  uvtt: {
    name: 'Universal VTT',
    detail: 'Image, murs et portes, même secrètes, pour d’autres tables virtuelles.',
  },
  overlordMap: { name: 'Carte du Seigneur', detail: 'Une image PNG avec tous les secrets.' },
  heroesMap: { name: 'Carte des héros', detail: 'Une image PNG sans monstre, piège ni secret.' },
};

export const generateWords = {
  title: 'Générer un scénario',
  text: 'Une carte peuplée que personne n’a vue. Les mêmes choix donnent toujours la même.',
  place: 'Lieu',
  dungeon: 'Donjon',
  wilderness: 'Extérieur',
  level: 'Niveau des monstres',
  size: 'Cases de côté, {min} à {max}',
  seed: 'Graine',
  another: 'Une autre',
};
