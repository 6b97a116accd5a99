import type { Bilingual } from '../../shared/core/text.ts';

export const libraryWords = {
  heading: { en: 'Library', fr: 'Bibliothèque' },
  homeDetail: { en: 'Open, import, generate, share', fr: 'Ouvrir, importer, générer, partager' },
  own: { en: 'Added by you', fr: 'Vos ajouts' },
  shipped: { en: 'Comes with Oubliette', fr: 'Fournis avec Oubliette' },
  noneOwn: {
    en: 'This shelf is yours. Drop a friend’s .oubliette file or a map on this window, or have one generated.',
    fr: 'Cette étagère est à vous. Déposez sur cette fenêtre le fichier .oubliette d’un ami ou une carte, ou faites-en générer une.',
  },
  unplayable: {
    en: '“{title}” cannot be played as things stand.',
    fr: '« {title} » n’est pas jouable en l’état.',
  },
  open: { en: 'Open a file', fr: 'Ouvrir un fichier' },
  openDetail: {
    en: 'Oubliette, Universal VTT, Tiled, Watabou, donjon, or a picture of a map',
    fr: 'Oubliette, Universal VTT, Tiled, Watabou, donjon, ou l’image d’une carte',
  },
  chapters: {
    en: 'Campaign, {count, plural, one {# chapter} other {# chapters}}',
    fr: 'Campagne, {count, plural, one {# chapitre} other {# chapitres}}',
  },
  author: { en: 'By {author}', fr: 'Par {author}' },
  version: { en: 'Version {version}', fr: 'Version {version}' },
  licence: { en: 'Licence: {licence}', fr: 'Licence : {licence}' },
  partOf: { en: 'Part of the campaign “{title}”.', fr: 'Fait partie de la campagne « {title} ».' },
  play: { en: 'Play', fr: 'Jouer' },
  editCopy: { en: 'Edit a copy', fr: 'Modifier une copie' },
  openInEditor: { en: 'Open in the editor', fr: 'Ouvrir dans l’éditeur' },
  spoilTitle: { en: 'See all its secrets?', fr: 'Voir tous ses secrets ?' },
  spoilText: {
    en: 'The editor shows every room, trap and monster of “{title}”. If you mean to play it as a hero, turn back.',
    fr: 'L’éditeur montre chaque salle, piège et monstre de « {title} ». Si vous comptez y jouer un héros, faites demi-tour.',
  },
  remove: { en: 'Remove', fr: 'Retirer' },
  removeTitle: { en: 'Remove it from the library?', fr: 'Retirer de la bibliothèque ?' },
  removeText: {
    en: '“{title}” will be removed{kind, select, campaign {, with its scenarios} other {}}. Saved games keep their own copy.',
    fr: '« {title} » quittera la bibliothèque{kind, select, campaign {, avec ses scénarios} other {}}. Les parties enregistrées gardent leur propre copie.',
  },
} satisfies Record<string, Bilingual>;

export const inboxWords = {
  dropTitle: { en: 'Drop it to open it', fr: 'Déposez-le pour l’ouvrir' },
  dropText: {
    en: 'A scenario, a campaign, a pack, or a map from another tool',
    fr: 'Un scénario, une campagne, un pack, ou la carte d’un autre outil',
  },
  reading: { en: 'Reading “{name}”…', fr: 'Lecture de « {name} »…' },
  unreadable: {
    en: 'The file could not be read. It may be a folder, or it may have been moved.',
    fr: 'Le fichier est illisible. C’est peut-être un dossier, ou il a été déplacé.',
  },
  refused: { en: 'This cannot be opened', fr: 'Ouverture impossible' },
  refusedText: {
    en: '“{name}” was not added, and nothing has changed.',
    fr: '« {name} » n’a pas été ajouté, et rien n’a changé.',
  },
  packAdded: { en: 'Pack added', fr: 'Pack ajouté' },
  packAddedText: {
    en: 'New games will use what “{name}” holds.',
    fr: 'Les nouvelles parties utiliseront le contenu de « {name} ».',
  },
  installed: { en: 'Added to your library', fr: 'Ajouté à votre bibliothèque' },
  held: { en: 'Already in your library', fr: 'Déjà dans votre bibliothèque' },
  warnings: {
    en: '{count, plural, one {# warning} other {# warnings}} for its author, which may spoil it',
    fr: '{count, plural, one {# avertissement} other {# avertissements}} pour l’auteur, qui peuvent trop en dire',
  },
  clash: {
    en: '{age, select, newer {A newer version} older {An older version} other {Another copy of this version}}',
    fr: '{age, select, newer {Une version plus récente} older {Une version plus ancienne} other {Une autre copie de cette version}}',
  },
  clashText: {
    en: 'You have version {installed} of “{title}”, by {author}. {age, select, same {This one has the same number, but is not the same} other {This is version {offered}}}.',
    fr: 'Vous avez la version {installed} de « {title} », par {author}. {age, select, same {Celle-ci porte le même numéro, mais elle est différente} other {Ceci est la version {offered}}}.',
  },
  gamesKeepTheirs: {
    en: 'Games already begun keep the version that they began with.',
    fr: 'Les parties commencées gardent leur version d’origine.',
  },
  keepMine: { en: 'Keep mine', fr: 'Garder la mienne' },
  keepBoth: { en: 'Keep both', fr: 'Garder les deux' },
  replace: {
    en: '{age, select, newer {Update} older {Go back to it} other {Replace mine}}',
    fr: '{age, select, newer {Mettre à jour} older {Y revenir} other {Remplacer la mienne}}',
  },
} satisfies Record<string, Bilingual>;

export const publishWords = {
  publish: { en: 'Publish', fr: 'Publier' },
  export: { en: 'Export', fr: 'Exporter' },
  draft: { en: 'Your draft', fr: 'Votre brouillon' },
  written: { en: '“{name}” is ready to be saved.', fr: '« {name} » est prêt à être enregistré.' },
  notWritten: {
    en: 'Nothing was written. Mend this first.',
    fr: 'Rien n’a été écrit. Corrigez d’abord ceci.',
  },
} satisfies Record<string, Bilingual>;

export const formatWords = {
  bundle: {
    name: { en: 'Oubliette file', fr: 'Fichier Oubliette' },
    detail: {
      en: 'All that a friend needs to play it, pictures included.',
      fr: 'Tout ce qu’il faut à un ami pour y jouer, images comprises.',
    },
  },
  install: {
    name: { en: 'Add to my library', fr: 'Ajouter à ma bibliothèque' },
    detail: { en: 'To play it here.', fr: 'Pour y jouer ici.' },
  },
  booklet: {
    name: { en: 'PDF booklet', fr: 'Livret PDF' },
    detail: {
      en: 'The story and a keyed map, to print. Shows every secret.',
      fr: 'L’histoire et la carte annotée, à imprimer. Révèle tous les secrets.',
    },
  },
  uvtt: {
    name: { en: 'Universal VTT', fr: 'Universal VTT' },
    detail: {
      en: 'Picture, walls and doors for other tabletops, secret ones too.',
      fr: 'Image, murs et portes, même secrètes, pour d’autres tables virtuelles.',
    },
  },
  overlordMap: {
    name: { en: 'The overlord’s map', fr: 'Carte du Seigneur' },
    detail: { en: 'A PNG picture with every secret.', fr: 'Une image PNG avec tous les secrets.' },
  },
  heroesMap: {
    name: { en: 'The heroes’ map', fr: 'Carte des héros' },
    detail: {
      en: 'A PNG picture with no monster, trap or secret.',
      fr: 'Une image PNG sans monstre, piège ni secret.',
    },
  },
} satisfies Record<string, { name: Bilingual; detail: Bilingual }>;

export const generateWords = {
  title: { en: 'Generate a scenario', fr: 'Générer un scénario' },
  text: {
    en: 'A stocked map that nobody has seen. The same choices always give the same one.',
    fr: 'Une carte peuplée que personne n’a vue. Les mêmes choix donnent toujours la même.',
  },
  place: { en: 'Place', fr: 'Lieu' },
  dungeon: { en: 'Dungeon', fr: 'Donjon' },
  wilderness: { en: 'Wilderness', fr: 'Extérieur' },
  level: { en: 'Monster level', fr: 'Niveau des monstres' },
  size: { en: 'Squares a side, {min} to {max}', fr: 'Cases de côté, {min} à {max}' },
  seed: { en: 'Seed', fr: 'Graine' },
  another: { en: 'Another', fr: 'Une autre' },
} satisfies Record<string, Bilingual>;
