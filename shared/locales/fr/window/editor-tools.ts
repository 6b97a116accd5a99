export const groupWords = {
  tools: 'Outils',
  ground: 'Terrain',
  dangers: 'Dangers',
  quest: 'Quête',
};

export const toolWords = {
  select: {
    name: 'Sélection',
    hint: 'Cliquez pour choisir, glissez pour déplacer ou encadrer. Le bouton droit déplace la vue.',
  },
  erase: { name: 'Gomme', hint: 'Un clic ôte ce qui est dessus. Glisser ôte tout, sol compris.' },
  paste: { name: 'Coller', hint: 'Cliquez là où doit aller la copie.' },
  room: { name: 'Salle', hint: 'Tracez un rectangle. Les murs suivent d’eux-mêmes.' },
  corridor: { name: 'Couloir', hint: 'Glissez d’une salle à l’autre. Tourner change le côté du coude.' },
  passage: {
    name: 'Passage secret',
    hint: 'Glissez d’une salle à l’autre. Chaque bout reçoit une porte secrète.',
  },
  floor: {
    name: 'Peindre le sol',
    hint: 'Glissez depuis une dalle pour l’agrandir, ou dans la roche pour en créer une.',
  },
  stamp: { name: 'Tampon', hint: 'Choisissez une forme, tournez-la, puis cliquez.' },
  boxTile: {
    name: 'Dalles du jeu',
    hint: 'Choisissez une dalle, puis cliquez près d’une sortie en pointillé\u00a0: elle s’y emboîte.',
  },
  zone: { name: 'Zone', hint: 'Cliquez ou glissez pour poser des zones de 6×6, ou changer leur décor.' },
  wall: { name: 'Mur', hint: 'Glissez le long d’une ligne de la grille, avec du sol des deux côtés.' },
  door: { name: 'Porte', hint: 'Cliquez là où deux dalles se touchent. Le reste de l’ouverture est muré.' },
  stairs: { name: 'Escalier', hint: 'Glissez d’un bout à l’autre.' },
  terrain: { name: 'Obstacles', hint: 'Cliquez ou glissez sur le sol.' },
  decor: { name: 'Décor', hint: 'Cliquez ou glissez sur le sol. Il est sans effet sur le jeu.' },
  monster: {
    name: 'Monstre',
    hint: 'Cliquez pour en placer un. Certains peuvent être réservés aux grandes équipes.',
  },
  boss: { name: 'Boss', hint: 'Cliquez pour en placer un, puis nommez-le. Tuer le premier sert d’objectif.' },
  trap: {
    name: 'Piège',
    hint: 'Cliquez pour en placer un. Étirez lames, fléchettes, lave et murs broyeurs.',
  },
  ambush: { name: 'Embuscade', hint: 'Choisissez le monstre, puis cliquez là où il se cache.' },
  boulder: { name: 'Rocher', hint: 'Tournez-le dans le sens de sa course, puis cliquez.' },
  ramp: { name: 'Rampe', hint: 'Tournez-la dans le sens où elle dévie un rocher, puis cliquez.' },
  start: { name: 'Départ', hint: 'Cliquez là où commencent les quatre héros.' },
  treasure: {
    name: 'Trésor',
    hint: 'Cliquez pour le placer. Un scénario compte trois tas d’or et deux coffres.',
  },
  lever: { name: 'Levier', hint: 'Cliquez pour en placer un, puis donnez-lui un déclencheur sous Quête.' },
  object: { name: 'Élément', hint: 'Cliquez pour placer une chose à briser, à porter ou à utiliser.' },
  escort: { name: 'Captif', hint: 'Cliquez pour placer quelqu’un à libérer, escorter ou défendre.' },
  region: {
    name: 'Secteur',
    hint: 'Tracez un rectangle pour déclencheurs et objectifs. Les joueurs ne le voient pas.',
  },
};

export const commandWords = {
  copy: 'Copier (Ctrl+C)',
  cut: 'Couper (Ctrl+X)',
  paste: 'Coller (Ctrl+V)',
  turn: 'Tourner (R)',
  remove: 'Supprimer (Suppr)',
};

export const kitWords = {
  theme: 'Aspect',
  width: 'Largeur',
  wide: '{count} de large',
  shape: 'Forme',
  kind: 'Type',
  plainGround: 'Sol nu',
  monster: 'Monstre',
  rank: 'Rang',
  normal: 'Normal',
  master: 'Maître',
  partySize: 'Taille de l’équipe',
  fromHeroes: '{count, plural, =2 {Toujours} =3 {3+ héros} other {4 héros}}',
};

export const thingWords = {
  startSpace: 'Case de départ {number}',
  startDetail:
    'Les héros prennent les cases de départ dans l’ordre. Les monstres errants arrivent sur la première.',
  spawn: '{name}, par déclencheur',
  area: '{count, plural, one {# case} other {# cases}}',
  keyName: 'Nom de la clé',
  colour: 'Couleur',
  startsOpen: 'Ouverte dès le début',
  unlocked: 'Aucune\u00a0: pas de verrou',
  lock: 'Verrouiller par une nouvelle clé',
  lockDetail: 'Placez la clé avec l’outil Trésor, ou faites ouvrir la porte par un déclencheur.',
  isBoss: 'Un boss nommé',
  extraLife: 'Vie en plus',
  extraLifePerHero: 'Et par héros',
  extraArmour: 'Armure en plus',
  final: 'Boss final',
  finalDetail: 'Il peut viser et esquiver contre de la menace.',
  captive: 'Doit être libéré',
  captiveDetail: 'Il reste hors jeu tant qu’aucun héros ne vient à son côté.',
  heading: 'Se dirige vers',
  waits: 'Attend un déclencheur',
  waitsDetail: 'Sinon, il roule dès qu’il est découvert.',
  leverDetail: 'Un déclencheur ou un objectif dit ce qu’il fait.',
  treasureDetail: 'Son contenu suit le niveau de l’équipe.',
};

export const treasureWords = {
  gold: 'Tas d’or',
  chest: 'Coffre',
  key: 'Clé',
  item: 'Objet',
};

export const boxTileWords = {
  smallRoom: 'Petite salle, 4×4',
  mediumRoom: 'Salle moyenne, 4×6',
  largeRoom: 'Grande salle, 6×6',
  shortCorridor: 'Couloir court, 2×3',
  longCorridor: 'Couloir long, 2×6',
  junction: 'Jonction, 2×2\u00a0: coude, T ou carrefour',
  corner: 'Coude à branches',
  tee: 'T à branches',
  crossroads: 'Carrefour à branches',
  deadEnd: 'Cul-de-sac',
};

export const placingWords = {
  joins: '{count, plural, =0 {Ne rejoint aucune sortie} one {Rejoint # sortie} other {Rejoint # sorties}}',
  noRoom: 'Pas de place ici pour cette dalle',
};

export const shapeWords = {
  bend: 'Coude',
  junction: 'Embranchement',
  crossing: 'Croisement',
  corner: 'Salle en équerre',
  chapel: 'Chapelle',
  rotunda: 'Rotonde',
  cloister: 'Cloître',
  cavern: 'Caverne',
};

export const themeWords = {
  stone: 'Pierre',
  crypt: 'Crypte',
  cave: 'Grotte',
  moss: 'Mousse',
  marble: 'Marbre',
  wood: 'Bois',
  ember: 'Braises',
  sewer: 'Égout',
  frost: 'Givre',
  meadow: 'Prairie',
  forest: 'Forêt',
  marsh: 'Marais',
  heath: 'Lande',
  snow: 'Neige',
  ash: 'Cendres',
};

export const decorWords = {
  altar: 'Autel',
  barrel: 'Tonneaux',
  blood: 'Sang',
  bones: 'Ossements',
  books: 'Livres',
  brazier: 'Brasero',
  candles: 'Bougies',
  chains: 'Chaînes',
  cobweb: 'Toile d’araignée',
  coffin: 'Cercueil',
  mushrooms: 'Champignons',
  runes: 'Runes',
  campfire: 'Feu de camp',
  cart: 'Charrette',
  flowers: 'Fleurs',
  grave: 'Tombe',
  path: 'Sentier',
  reeds: 'Roseaux',
  standingStone: 'Menhir',
  stump: 'Souche',
  tent: 'Tente',
};
