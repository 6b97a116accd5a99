import type { Bilingual } from '../../shared/core/text.ts';
import type { ShapeName } from '../../shared/editor/shapes.ts';
import type { ToolName } from '../../shared/editor/tools.ts';
import type { DecorKind, Theme } from '../../shared/scenario/vocabulary.ts';

export const groupWords = {
  tools: { en: 'Tools', fr: 'Outils' },
  ground: { en: 'Ground', fr: 'Terrain' },
  dangers: { en: 'Dangers', fr: 'Dangers' },
  quest: { en: 'Quest', fr: 'Quête' },
} satisfies Record<string, Bilingual>;

export const toolWords: Record<ToolName, { name: Bilingual; hint: Bilingual }> = {
  select: {
    name: { en: 'Select', fr: 'Sélection' },
    hint: {
      en: 'Click to select, and drag to move or to frame an area. The right button pans.',
      fr: 'Cliquez pour choisir, glissez pour déplacer ou encadrer. Le bouton droit déplace la vue.',
    },
  },
  erase: {
    name: { en: 'Erase', fr: 'Gomme' },
    hint: {
      en: 'A click takes what is on top. A drag takes everything, floor included.',
      fr: 'Un clic ôte ce qui est dessus. Glisser ôte tout, sol compris.',
    },
  },
  paste: {
    name: { en: 'Paste', fr: 'Coller' },
    hint: { en: 'Click where the copy goes.', fr: 'Cliquez là où doit aller la copie.' },
  },
  room: {
    name: { en: 'Room', fr: 'Salle' },
    hint: {
      en: 'Drag a rectangle. Its walls follow by themselves.',
      fr: 'Tracez un rectangle. Les murs suivent d’eux-mêmes.',
    },
  },
  corridor: {
    name: { en: 'Corridor', fr: 'Couloir' },
    hint: {
      en: 'Drag from one room to another. Turning changes the side that it bends on.',
      fr: 'Glissez d’une salle à l’autre. Tourner change le côté du coude.',
    },
  },
  passage: {
    name: { en: 'Secret passage', fr: 'Passage secret' },
    hint: {
      en: 'Drag from one room to another. Each end gets a secret door.',
      fr: 'Glissez d’une salle à l’autre. Chaque bout reçoit une porte secrète.',
    },
  },
  floor: {
    name: { en: 'Paint floor', fr: 'Peindre le sol' },
    hint: {
      en: 'Drag from a tile to enlarge it, or in the rock to begin a new one.',
      fr: 'Glissez depuis une dalle pour l’agrandir, ou dans la roche pour en créer une.',
    },
  },
  stamp: {
    name: { en: 'Stamp', fr: 'Tampon' },
    hint: { en: 'Pick a shape, turn it, and click.', fr: 'Choisissez une forme, tournez-la, puis cliquez.' },
  },
  zone: {
    name: { en: 'Zone', fr: 'Zone' },
    hint: {
      en: 'Click or drag to lay zones of 6×6, or to change their look.',
      fr: 'Cliquez ou glissez pour poser des zones de 6×6, ou changer leur décor.',
    },
  },
  wall: {
    name: { en: 'Wall', fr: 'Mur' },
    hint: {
      en: 'Drag along a grid line, with floor on both sides.',
      fr: 'Glissez le long d’une ligne de la grille, avec du sol des deux côtés.',
    },
  },
  door: {
    name: { en: 'Door', fr: 'Porte' },
    hint: {
      en: 'Click where two tiles meet. The rest of the opening is walled up.',
      fr: 'Cliquez là où deux dalles se touchent. Le reste de l’ouverture est muré.',
    },
  },
  stairs: {
    name: { en: 'Stairs', fr: 'Escalier' },
    hint: { en: 'Drag from one end to the other.', fr: 'Glissez d’un bout à l’autre.' },
  },
  terrain: {
    name: { en: 'Terrain', fr: 'Obstacles' },
    hint: { en: 'Click or drag over the floor.', fr: 'Cliquez ou glissez sur le sol.' },
  },
  decor: {
    name: { en: 'Scenery', fr: 'Décor' },
    hint: {
      en: 'Click or drag over the floor. It has no effect on play.',
      fr: 'Cliquez ou glissez sur le sol. Il est sans effet sur le jeu.',
    },
  },
  monster: {
    name: { en: 'Monster', fr: 'Monstre' },
    hint: {
      en: 'Click to place one. Some can be kept for larger parties.',
      fr: 'Cliquez pour en placer un. Certains peuvent être réservés aux grandes équipes.',
    },
  },
  boss: {
    name: { en: 'Boss', fr: 'Boss' },
    hint: {
      en: 'Click to place one, then name it. Slaying the first is the objective.',
      fr: 'Cliquez pour en placer un, puis nommez-le. Tuer le premier sert d’objectif.',
    },
  },
  trap: {
    name: { en: 'Trap', fr: 'Piège' },
    hint: {
      en: 'Click to place one. Drag out blades, darts, lava and crushing walls.',
      fr: 'Cliquez pour en placer un. Étirez lames, fléchettes, lave et murs broyeurs.',
    },
  },
  ambush: {
    name: { en: 'Ambush', fr: 'Embuscade' },
    hint: {
      en: 'Pick the monster, and click where it lies in wait.',
      fr: 'Choisissez le monstre, puis cliquez là où il se cache.',
    },
  },
  boulder: {
    name: { en: 'Boulder', fr: 'Rocher' },
    hint: {
      en: 'Turn it the way that it rolls, and click.',
      fr: 'Tournez-le dans le sens de sa course, puis cliquez.',
    },
  },
  ramp: {
    name: { en: 'Ramp', fr: 'Rampe' },
    hint: {
      en: 'Turn it the way that it sends a boulder, and click.',
      fr: 'Tournez-la dans le sens où elle dévie un rocher, puis cliquez.',
    },
  },
  start: {
    name: { en: 'Start', fr: 'Départ' },
    hint: { en: 'Click where the four heroes begin.', fr: 'Cliquez là où commencent les quatre héros.' },
  },
  treasure: {
    name: { en: 'Treasure', fr: 'Trésor' },
    hint: {
      en: 'Click to place it. A scenario has three piles of gold and two chests.',
      fr: 'Cliquez pour le placer. Un scénario compte trois tas d’or et deux coffres.',
    },
  },
  lever: {
    name: { en: 'Lever', fr: 'Levier' },
    hint: {
      en: 'Click to place one, then give it a trigger under Quest.',
      fr: 'Cliquez pour en placer un, puis donnez-lui un déclencheur sous Quête.',
    },
  },
  escort: {
    name: { en: 'Captive', fr: 'Captif' },
    hint: {
      en: 'Click to place someone to free, escort or defend.',
      fr: 'Cliquez pour placer quelqu’un à libérer, escorter ou défendre.',
    },
  },
  region: {
    name: { en: 'Region', fr: 'Secteur' },
    hint: {
      en: 'Drag a rectangle for triggers and objectives to name. Players never see it.',
      fr: 'Tracez un rectangle pour déclencheurs et objectifs. Les joueurs ne le voient pas.',
    },
  },
};

export const commandWords = {
  copy: { en: 'Copy (Ctrl+C)', fr: 'Copier (Ctrl+C)' },
  cut: { en: 'Cut (Ctrl+X)', fr: 'Couper (Ctrl+X)' },
  paste: { en: 'Paste (Ctrl+V)', fr: 'Coller (Ctrl+V)' },
  turn: { en: 'Turn (R)', fr: 'Tourner (R)' },
  remove: { en: 'Delete (Del)', fr: 'Supprimer (Suppr)' },
} satisfies Record<string, Bilingual>;

export const kitWords = {
  theme: { en: 'Look', fr: 'Aspect' },
  width: { en: 'Width', fr: 'Largeur' },
  wide: { en: '{count} wide', fr: '{count} de large' },
  shape: { en: 'Shape', fr: 'Forme' },
  kind: { en: 'Kind', fr: 'Type' },
  plainGround: { en: 'Plain ground', fr: 'Sol nu' },
  monster: { en: 'Monster', fr: 'Monstre' },
  rank: { en: 'Rank', fr: 'Rang' },
  normal: { en: 'Normal', fr: 'Normal' },
  master: { en: 'Master', fr: 'Maître' },
  partySize: { en: 'Size of party', fr: 'Taille de l’équipe' },
  fromHeroes: {
    en: '{count, plural, =2 {Always} =3 {3+ heroes} other {4 heroes}}',
    fr: '{count, plural, =2 {Toujours} =3 {3+ héros} other {4 héros}}',
  },
} satisfies Record<string, Bilingual>;

export const thingWords = {
  startSpace: { en: 'Start space {number}', fr: 'Case de départ {number}' },
  startDetail: {
    en: 'Heroes take the start spaces in order. Wandering monsters arrive at the first.',
    fr: 'Les héros prennent les cases de départ dans l’ordre. Les monstres errants arrivent sur la première.',
  },
  spawn: { en: '{name}, by a trigger', fr: '{name}, par déclencheur' },
  area: {
    en: '{count, plural, one {# space} other {# spaces}}',
    fr: '{count, plural, one {# case} other {# cases}}',
  },
  keyName: { en: 'Name of the key', fr: 'Nom de la clé' },
  colour: { en: 'Colour', fr: 'Couleur' },
  startsOpen: { en: 'Open from the start', fr: 'Ouverte dès le début' },
  unlocked: { en: 'None: it is not locked', fr: 'Aucune : pas de verrou' },
  lock: { en: 'Lock with a new key', fr: 'Verrouiller par une nouvelle clé' },
  lockDetail: {
    en: 'Place the key with the Treasure tool, or have a trigger open the door.',
    fr: 'Placez la clé avec l’outil Trésor, ou faites ouvrir la porte par un déclencheur.',
  },
  isBoss: { en: 'A named boss', fr: 'Un boss nommé' },
  extraLife: { en: 'Extra life', fr: 'Vie en plus' },
  extraLifePerHero: { en: 'And per hero', fr: 'Et par héros' },
  extraArmour: { en: 'Extra armour', fr: 'Armure en plus' },
  final: { en: 'Final boss', fr: 'Boss final' },
  finalDetail: {
    en: 'It may buy Aim and Dodge with threat.',
    fr: 'Il peut viser et esquiver contre de la menace.',
  },
  captive: { en: 'Must be freed', fr: 'Doit être libéré' },
  captiveDetail: {
    en: 'It is out of play until a hero comes next to it.',
    fr: 'Il reste hors jeu tant qu’aucun héros ne vient à son côté.',
  },
  heading: { en: 'Heading', fr: 'Se dirige vers' },
  waits: { en: 'Waits for a trigger', fr: 'Attend un déclencheur' },
  waitsDetail: {
    en: 'Otherwise it rolls once it is revealed.',
    fr: 'Sinon, il roule dès qu’il est découvert.',
  },
  leverDetail: {
    en: 'A trigger or an objective says what it does.',
    fr: 'Un déclencheur ou un objectif dit ce qu’il fait.',
  },
  treasureDetail: {
    en: 'What it holds follows the party’s level.',
    fr: 'Son contenu suit le niveau de l’équipe.',
  },
} satisfies Record<string, Bilingual>;

export const treasureWords = {
  gold: { en: 'Pile of gold', fr: 'Tas d’or' },
  chest: { en: 'Chest', fr: 'Coffre' },
  key: { en: 'Key', fr: 'Clé' },
  item: { en: 'Item', fr: 'Objet' },
} satisfies Record<string, Bilingual>;

export const shapeWords: Record<ShapeName, Bilingual> = {
  bend: { en: 'Bend', fr: 'Coude' },
  junction: { en: 'Junction', fr: 'Embranchement' },
  crossing: { en: 'Crossing', fr: 'Croisement' },
  corner: { en: 'Corner room', fr: 'Salle en équerre' },
  chapel: { en: 'Chapel', fr: 'Chapelle' },
  rotunda: { en: 'Rotunda', fr: 'Rotonde' },
  cloister: { en: 'Cloister', fr: 'Cloître' },
  cavern: { en: 'Cavern', fr: 'Caverne' },
};

export const themeWords: Record<Theme, Bilingual> = {
  stone: { en: 'Stone', fr: 'Pierre' },
  crypt: { en: 'Crypt', fr: 'Crypte' },
  cave: { en: 'Cave', fr: 'Grotte' },
  moss: { en: 'Moss', fr: 'Mousse' },
  marble: { en: 'Marble', fr: 'Marbre' },
  wood: { en: 'Wood', fr: 'Bois' },
  ember: { en: 'Embers', fr: 'Braises' },
  sewer: { en: 'Sewer', fr: 'Égout' },
  frost: { en: 'Frost', fr: 'Givre' },
  meadow: { en: 'Meadow', fr: 'Prairie' },
  forest: { en: 'Forest', fr: 'Forêt' },
  marsh: { en: 'Marsh', fr: 'Marais' },
  heath: { en: 'Heath', fr: 'Lande' },
  snow: { en: 'Snow', fr: 'Neige' },
  ash: { en: 'Ash', fr: 'Cendres' },
};

export const decorWords: Record<DecorKind, Bilingual> = {
  altar: { en: 'Altar', fr: 'Autel' },
  barrel: { en: 'Barrels', fr: 'Tonneaux' },
  blood: { en: 'Blood', fr: 'Sang' },
  bones: { en: 'Bones', fr: 'Ossements' },
  books: { en: 'Books', fr: 'Livres' },
  brazier: { en: 'Brazier', fr: 'Brasero' },
  candles: { en: 'Candles', fr: 'Bougies' },
  chains: { en: 'Chains', fr: 'Chaînes' },
  cobweb: { en: 'Cobweb', fr: 'Toile d’araignée' },
  coffin: { en: 'Coffin', fr: 'Cercueil' },
  mushrooms: { en: 'Mushrooms', fr: 'Champignons' },
  runes: { en: 'Runes', fr: 'Runes' },
  campfire: { en: 'Campfire', fr: 'Feu de camp' },
  cart: { en: 'Cart', fr: 'Charrette' },
  flowers: { en: 'Flowers', fr: 'Fleurs' },
  grave: { en: 'Grave', fr: 'Tombe' },
  path: { en: 'Path', fr: 'Sentier' },
  reeds: { en: 'Reeds', fr: 'Roseaux' },
  standingStone: { en: 'Standing stone', fr: 'Menhir' },
  stump: { en: 'Stump', fr: 'Souche' },
  tent: { en: 'Tent', fr: 'Tente' },
};
