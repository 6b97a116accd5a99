import type { Bilingual } from '../../shared/core/text.ts';

export const draftWords = {
  editor: { en: 'Editor', fr: 'Éditeur' },
  editorDetail: {
    en: 'Draw, generate or import a scenario',
    fr: 'Dessiner, générer ou importer un scénario',
  },
  home: { en: 'Home', fr: 'Accueil' },
  begin: { en: 'Begin', fr: 'Commencer' },
  drafts: { en: 'Drafts', fr: 'Brouillons' },
  none: {
    en: 'No drafts yet. Whatever you begin is saved here as you work.',
    fr: 'Aucun brouillon. Tout ce que vous commencez s’enregistre ici, au fil du travail.',
  },
  copy: { en: 'Make a copy', fr: 'Faire une copie' },
  remove: { en: 'Delete the draft', fr: 'Supprimer le brouillon' },
  removeWarning: {
    en: '“{title}” will be gone for good. Files published from it, and games begun with it, stay.',
    fr: '« {title} » disparaîtra pour de bon. Les fichiers publiés et les parties commencées restent.',
  },
} satisfies Record<string, Bilingual>;

export const starterWords = {
  dungeon: {
    name: { en: 'New dungeon', fr: 'Nouveau donjon' },
    detail: { en: 'Rooms, corridors and secret doors', fr: 'Salles, couloirs et portes secrètes' },
  },
  wilds: {
    name: { en: 'New wilderness', fr: 'Nouvelle contrée' },
    detail: { en: 'Outdoor zones, with ambushes', fr: 'Zones en extérieur, avec embuscades' },
  },
  generate: {
    name: { en: 'Generate a map', fr: 'Générer une carte' },
    detail: { en: 'Stocked, to play at once or to edit', fr: 'Peuplée, à jouer ou à retoucher' },
  },
  import: {
    name: { en: 'Import a map', fr: 'Importer une carte' },
    detail: {
      en: 'Universal VTT, Tiled, Watabou, donjon or a picture',
      fr: 'Universal VTT, Tiled, Watabou, donjon ou une image',
    },
  },
  campaign: {
    name: { en: 'New campaign', fr: 'Nouvelle campagne' },
    detail: { en: 'Chain scenarios into one story', fr: 'Enchaîner des scénarios en un récit' },
  },
};

export const saveWords = {
  saved: { en: 'Saved', fr: 'Enregistré' },
  saving: { en: 'Saving…', fr: 'Enregistrement…' },
  failed: { en: 'The last change is not saved', fr: 'La dernière modification n’est pas enregistrée' },
} satisfies Record<string, Bilingual>;

export const leaveWords = {
  kept: {
    en: 'Your changes wait on this device, and are saved as soon as the host can take them.',
    fr: 'Vos modifications attendent sur cet appareil, et seront enregistrées dès que l’hôte pourra les recevoir.',
  },
  leave: { en: 'Leave the draft', fr: 'Quitter le brouillon' },
  stay: { en: 'Stay', fr: 'Rester' },
} satisfies Record<string, Bilingual>;

export const workshopWords = {
  undo: { en: 'Undo (Ctrl+Z)', fr: 'Annuler (Ctrl+Z)' },
  redo: { en: 'Redo (Ctrl+Y)', fr: 'Rétablir (Ctrl+Y)' },
  publish: { en: 'Publish', fr: 'Publier' },
  next: { en: 'Continue', fr: 'Continuer' },
  versionDetail: {
    en: 'Raise the version each time, and friends are offered the newer one.',
    fr: 'Augmentez la version à chaque fois, et vos amis se verront proposer la plus récente.',
  },
  forms: { en: 'Forms', fr: 'Formulaires' },
  checks: { en: 'Checks', fr: 'Vérifications' },
  playable: { en: 'Ready to play.', fr: 'Prêt à jouer.' },
  error: { en: 'Error', fr: 'Erreur' },
  warning: { en: 'Warning', fr: 'Avertissement' },
  mendFirst: {
    en: 'First mend the errors listed under Checks.',
    fr: 'Corrigez d’abord les erreurs listées sous Vérifications.',
  },
  keys: {
    en: 'Arrows point. Enter begins a drag, and ends it. Shift+arrows pan, + and − zoom.',
    fr: 'Les flèches visent. Entrée commence un tracé, puis le termine. Maj+flèches déplacent la vue, + et − zooment.',
  },
} satisfies Record<string, Bilingual>;

export const tabWords = {
  map: { en: 'Map', fr: 'Carte' },
  story: { en: 'Story', fr: 'Récit' },
  quest: { en: 'Quest', fr: 'Quête' },
  bestiary: { en: 'Bestiary', fr: 'Bestiaire' },
  playtest: { en: 'Playtest', fr: 'Essais' },
} satisfies Record<string, Bilingual>;

export const playWords = {
  play: { en: 'Play', fr: 'Jouer' },
  playFromHere: { en: 'Play from here', fr: 'Jouer d’ici' },
  from: { en: 'Where the heroes start', fr: 'Départ des héros' },
  fromHere: { en: 'From here: {name}', fr: 'D’ici : {name}' },
  fromStart: { en: 'From the start', fr: 'Du départ' },
  party: { en: 'Party', fr: 'Équipe' },
  heroes: { en: '{count} heroes', fr: '{count} héros' },
} satisfies Record<string, Bilingual>;

export const formWords = {
  name: { en: 'Name', fr: 'Nom' },
  icon: { en: 'Icon', fr: 'Icône' },
  picture: { en: 'Picture', fr: 'Image' },
  choose: { en: 'Choose…', fr: 'Choisir…' },
  remove: { en: 'Remove', fr: 'Retirer' },
  inEnglish: { en: 'The English still reads: {text}', fr: 'L’anglais dit encore\u00a0: {text}' },
  inFrench: { en: 'The French still reads: {text}', fr: 'Le français dit encore\u00a0: {text}' },
  missing: { en: '(no longer there)', fr: '(n’existe plus)' },
  searchIcons: {
    en: 'Search, in English: wolf, skull, sword…',
    fr: 'Chercher, en anglais : wolf, skull, sword…',
  },
  noIcon: { en: 'No icon has that in its name.', fr: 'Aucune icône ne porte ce nom.' },
  writing: { en: 'Writing in', fr: 'Textes en' },
  writingDetail: {
    en: 'One language is enough. Players read the other where theirs is missing.',
    fr: 'Une langue suffit. Les joueurs lisent l’autre là où la leur manque.',
  },
} satisfies Record<string, Bilingual>;

export const mapWords = {
  wholeMap: { en: 'Whole map', fr: 'Toute la carte' },
  selectHint: {
    en: 'Select a tile or anything on it to edit it here.',
    fr: 'Sélectionnez une dalle ou un élément pour le modifier ici.',
  },
  areaHint: {
    en: 'Drag it to move it with all that it holds, or copy, turn or delete it from the bar below the map.',
    fr: 'Glissez-la pour la déplacer avec son contenu, ou copiez, tournez ou supprimez-la depuis la barre sous la carte.',
  },
  tiles: {
    en: '{count, plural, one {# tile} other {# tiles}}',
    fr: '{count, plural, one {# dalle} other {# dalles}}',
  },
  monsters: {
    en: 'Monsters for 2, 3 and 4 heroes: {two}, {three}, {four}',
    fr: 'Monstres pour 2, 3 et 4 héros : {two}, {three}, {four}',
  },
  treasure: {
    en: 'Gold piles: {goldPiles} of 3. Chests: {chests} of 2',
    fr: 'Tas d’or : {goldPiles} sur 3. Coffres : {chests} sur 2',
  },
  stock: { en: 'Stock it for me', fr: 'Peupler la carte' },
  stockWarning: {
    en: 'This replaces the monsters, wanderers, traps, treasure and objectives, and removes the bosses with their triggers. Undo brings them back.',
    fr: 'Cela remplace monstres, errants, pièges, trésors et objectifs, et retire les boss avec leurs déclencheurs. Annuler les fait revenir.',
  },
  background: { en: 'Background picture', fr: 'Image de fond' },
  backgroundDetail: {
    en: 'It is drawn in place of the floor, and revealed tile by tile.',
    fr: 'Elle remplace le sol, et se révèle dalle par dalle.',
  },
  cellPixels: { en: 'Pixels to a space', fr: 'Pixels par case' },
  shiftRight: { en: 'Shift right', fr: 'Vers la droite' },
  shiftDown: { en: 'Shift down', fr: 'Vers le bas' },
  tileStory: { en: 'Read out when it is revealed', fr: 'Lu à sa découverte' },
  notes: { en: 'Notes for the overlord alone', fr: 'Notes pour le Seigneur seul' },
  secret: { en: 'Secret passage', fr: 'Passage secret' },
  secretDetail: { en: 'Walled all round, but for its doors.', fr: 'Muré tout autour, sauf à ses portes.' },
} satisfies Record<string, Bilingual>;

export const storyWords = {
  title: { en: 'Title', fr: 'Titre' },
  summary: { en: 'Summary, which spoils nothing', fr: 'Résumé, qui ne dévoile rien' },
  author: { en: 'Author', fr: 'Auteur' },
  licence: { en: 'Licence', fr: 'Licence' },
  version: { en: 'Version', fr: 'Version' },
  cover: { en: 'Cover', fr: 'Couverture' },
  readOut: { en: 'Story', fr: 'Récit' },
  intro: { en: 'Opening', fr: 'Introduction' },
  victory: { en: 'If the heroes win', fr: 'Si les héros gagnent' },
  defeat: { en: 'If the heroes lose', fr: 'Si les héros perdent' },
  play: { en: 'Play', fr: 'Partie' },
  lowestLevel: { en: 'Lowest level', fr: 'Niveau minimal' },
  highestLevel: { en: 'Highest level', fr: 'Niveau maximal' },
  minutes: { en: 'Minutes', fr: 'Minutes' },
  feats: { en: 'Deal feat cards', fr: 'Distribuer les exploits' },
} satisfies Record<string, Bilingual>;

export const chapterWords = {
  undo: { en: 'Undo', fr: 'Annuler' },
  chapters: { en: 'Chapters', fr: 'Chapitres' },
  detail: {
    en: 'The party goes to town between chapters, and the story goes on after a loss.',
    fr: 'L’équipe passe en ville entre deux chapitres, et le récit continue après une défaite.',
  },
  chapter: { en: 'Chapter', fr: 'Chapitre' },
  scenario: { en: 'Scenario', fr: 'Scénario' },
  second: { en: 'Then, with no town between', fr: 'Puis, sans passer en ville' },
  noSecond: { en: 'Nothing', fr: 'Rien' },
  title: { en: 'Title, if not the scenario’s', fr: 'Titre, sinon celui du scénario' },
  story: { en: 'Read in town, before setting out', fr: 'Lu en ville, avant le départ' },
  draft: { en: '{title} (draft)', fr: '{title} (brouillon)' },
  moveUp: { en: 'Move up', fr: 'Monter' },
  town: { en: 'Name of the town', fr: 'Nom de la ville' },
  ending: { en: 'Ending', fr: 'Épilogue' },
} satisfies Record<string, Bilingual>;
