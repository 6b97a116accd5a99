export const sentence = {
  clause: '{lead} : {actions}.',
  plain: '{actions}.',
  whom: 'pour {whom}',
  if: 'si {conditions}',
  price: '{lead} ({price})',
  lasting: '{actions} {lasts}',
  not: 'ceci est faux : {condition}',
  or: '{first} ou {second}',
  between: '{atLeast} à {atMost}',
  atLeast: '{atLeast} ou plus',
  atMost: '{atMost} ou moins',
  anyNumber: 'un nombre quelconque',
  byTier: '{amounts} selon le rang',
  measured: '({measure})',
  familiar:
    'Un familier de vitesse {speed}{flies, select, true {, qui vole} other {}}{aura, plural, =0 {} other {, avec Aura #}}.',
  times: '{times} × {measure}',
};

export const moments = {
  aboutToBeWounded: 'sur le point de subir des blessures',
  always: 'en permanence',
  attacking: 'en attaque',
  defending: 'en défense',
  used: 'pendant son tour',
  turnStarts: 'au début de son tour',
  turnEnds: 'à la fin de son tour',
  overlordTurnStarts: 'au début du tour du Seigneur',
  rests: 'après un ordre de repos',
  beforeRoll: 'avant un jet d’attaque',
  rolled: 'après un jet d’attaque',
  hits: 'quand son attaque touche',
  slays: 'en tuant un monstre',
  attacked: 'quand une attaque vise cette figurine',
  wounded: 'en subissant des blessures',
  slain: 'en tombant',
};

export const costs = {
  surges: '{count, plural, one {# éclair} other {# éclairs}}',
  halt: 'met fin à son déplacement',
  fatigue: '{count} de fatigue',
  movement: '{count} de mouvement',
  life: '{count} de vie',
  threat: '{count} de menace',
  exhaust: 'incliner',
  discard: 'défausser',
};

export const limits = {
  attack: 'une fois par attaque',
  turn: 'une fois par tour',
  area: 'une fois par zone',
  game: 'une fois par partie',
};

export const optional = 'au choix';

export const durations = {
  attack: 'pour une attaque',
  defence: 'contre une attaque',
  turn: 'pour ce tour',
  round: 'jusqu’à son prochain tour',
  game: 'pour le reste de la partie',
};

export const measures = {
  rank: 'son rang',
  lifeLost: 'la vie perdue',
  maxLife: 'sa vie maximale',
  meleeDice: 'ses dés de pouvoir en mêlée',
  distance: 'la distance en cases',
  targetSize: 'les cases de la cible',
  alliesBesideTarget: 'les alliés adjacents à la cible',
};

export const values = {
  advance: 'Avancer',
  battle: 'Combattre',
  run: 'Courir',
  ready: 'Se préparer',
  melee: 'de mêlée',
  ranged: 'à distance',
  magic: 'magique',
  copper: 'cuivre',
  silver: 'argent',
  gold: 'or',
  normal: 'un monstre ordinaire',
  master: 'un maître',
  boss: 'un boss',
};

const SUBJECT = '{of, select, target {la cible} other {cette figurine}}';

export const conditions = {
  area: 'l’attaque est {areas}',
  undeclared: 'son action n’est pas encore déclarée',
  action: 'son action est {actions}',
  movedStraight: 'son déplacement est en ligne droite',
  attackType: 'l’attaque est {types}',
  thisWeapon: 'l’attaque est portée avec cette arme',
  adjacent: 'la cible est adjacente',
  distance: 'la distance à la cible est de {bounds}',
  enemy: 'la cible est un ennemi',
  unseen: 'la cible ne voyait pas cette figurine au début du tour',
  lifeLost: 'la vie perdue est de {bounds}',
  life: '{of, select, target {la vie de la cible} other {sa vie}} est de {bounds}',
  wounded: `${SUBJECT} est blessée`,
  hasToken: `${SUBJECT} porte un marqueur {token}`,
  size: `${SUBJECT} occupe un nombre de cases de {bounds}`,
  monster: `${SUBJECT} est de l’espèce {kinds}`,
  rank: `${SUBJECT} est {ranks}`,
  tier: 'le rang est {tiers}',
  phase: '{side, select, heroes {les héros jouent} other {le Seigneur joue}}',
  any: '{among}',
};

export const targets = {
  self: 'cette figurine',
  target: 'la cible',
  group:
    '{withSelf, select, true {{pick, select, true {cette figurine ou} other {cette figurine et}} } other {}}{pick, select, true {{side, select, all {une} other {un}}} other {chaque}} {side, select, allies {allié} enemies {ennemi} heroes {héros} monsters {monstre} other {figurine}}{within, select, none {} 1 { à 1 case} other { à {within} cases ou moins}}{inSight, select, true { en vue} other {}}',
};

export const numbers = {
  extraWounds:
    '{signed} {count, plural, one {blessure} other {blessures}} par attaque qui touche cette figurine',
  maxLife: '{signed} en vie maximale',
  packSize: '{signed} {count, plural, one {place} other {places}} dans le paquetage',
  fatigueDice: '{signed} {count, plural, one {dé noir} other {dés noirs}} par fatigue dépensée en dés',
  hands: '{signed} {count, plural, one {main} other {mains}} pour l’équipement',
  otherSlots: '{signed} {count, plural, one {emplacement} other {emplacements}} d’accessoire',
  damage: '{signed} aux dégâts',
  range: '{signed} en portée',
  surges: '{signed} {count, plural, one {éclair} other {éclairs}}',
  pierce: 'Transpercer {amount}',
  sorcery: 'Sorcellerie {amount}',
  powerDice: '{signed} {count, plural, one {dé noir} other {dés noirs}}',
  diceSteps:
    '{signed} {count, plural, one {dé} other {dés}} de pouvoir, ou autant d’améliorations au-delà de cinq',
  armour: '{signed} en armure',
  speed: '{signed} en vitesse',
  movement: '{signed} en mouvement par tour, quelle que soit l’action',
  threatIncome: '{signed} de menace par tour pour le Seigneur',
  wandererCost: '{signed} à la menace que coûte un monstre errant',
};

export const traits = {
  cannotRun: 'Courir ne mène pas plus loin qu’Avancer',
  dodges: 'esquive toujours',
  haltsUndying: 'aucun monstre n’est Immortel à {amount} cases ou moins',
  killsForGood: 'Immortel échoue contre ses attaques',
  raisesSlain: 'les monstres tués par cette figurine ont Immortel',
  spendsNoSurges: 'ne peut pas dépenser d’éclairs',
  takesNoTokens: 'ne reçoit aucun marqueur',
  aims: 'attaque en visant',
  buysNoMovement: 'n’achète pas de mouvement avec la fatigue',
  castsNothing: 'ne porte aucune attaque magique',
  givesWay: 'les ennemis peuvent traverser sa case',
  keepsDistance: 'n’attaque pas à distance une figurine adjacente',
  movesOnGuard: 'en garde, peut se déplacer de sa vitesse avant ou après l’attaque',
  rangeToDamage: 'chaque point de portée en trop devient 1 dégât',
  seesThrough: 'voit à travers figurines, obstacles et Camouflage',
  wearsNoArmour: 'ne peut équiper aucune armure',
  wearsRunes: 'utilise les runes quelle que soit l’armure portée',
  wieldsGreat: 'tient d’une main une arme de mêlée à deux mains',
  flies: 'vole',
  treadsIce: 'ignore la glace',
  cloaks: 'ne subit que les attaques de figurines adjacentes',
  ghostly: 'échappe aux attaques de mêlée venues d’une case adjacente',
  stealthy: 'ses attaquants ajoutent le dé de furtivité',
  frightens:
    'ses attaquants ratent s’ils ne dépensent pas {amount} {count, plural, one {éclair} other {éclairs}}',
  grapples: 'agrippe {amount} {count, plural, one {ennemi adjacent} other {ennemis adjacents}}',
  attacksAgain: 'a {amount} {count, plural, one {attaque} other {attaques}} de plus, si c’est un monstre',
  picksDice: 'le Seigneur choisit {amount} de ses dés',
  invulnerable: 'ne peut subir aucune blessure',
  cannotDodge: 'ne peut pas poser d’ordre d’esquive',
  picksFeats: 'choisit ses cartes d’exploit',
  prays: 'chaque éclair donne 1 dégât, 1 de portée et 1 de menace',
  scorches: 'un ennemi qui passe à côté subit {amount} {count, plural, one {blessure} other {blessures}}',
  shrugsOff:
    'subit {amount} {count, plural, one {blessure} other {blessures}} de moins, mais au moins 1 d’un piège ou d’une attaque',
  swapsOrders: 'peut changer un ordre posé pour {amount} de fatigue',
  takesSurrender: 'les monstres laissés à {amount} de vie ou moins se rendent',
  worsensTraps: 'les pièges infligent 1 blessure de plus',
};

export const actions = {
  rollAgain: '{one, select, true {relance un dé, si aucun ne l’a été} other {relance l’attaque}}',
  prevent: 'annule {amount} {count, plural, one {blessure} other {blessures}}',
  breakCurse: 'se défait d’une relique noire',
  retarget: 'choisit une autre cible',
  strikeWith: 'porte une attaque de mêlée de plus ({dice})',
  familiarBreath: 'le familier attaque avec Souffle ({dice}), sans armure',
  teleport: 'se téléporte sur une case libre en vue',
  vanish: 'quitte la carte et perd son ordre, jusqu’au début de son tour',
  switchAction: 'change d’action, si la nouvelle couvre ce qui est déjà fait',
  changePotion: 'change une potion équipée en une autre',
  tradeFeat: 'échange un exploit contre un autre du même paquet',
  handOver: 'reçoit ce pouvoir, jusqu’à sa chute',
  add: '{to}',
  gain: '{abilities}',
  trait: '{sign, select, minus {perd ceci : } other {}}{trait}',
  immune: 'insensible à {against}',
  reroll: 'peut faire relancer un dé ({dice}), sauf si l’attaque est visée ou esquivée',
  heal: 'regagne {amount} de vie',
  wound: 'subit {amount} {count, plural, one {blessure} other {blessures}}, sans armure',
  fatigue: '{sign, select, minus {perd} other {regagne}} {amount} de fatigue',
  rest: 'regagne toute sa fatigue',
  tokens: '{amount} {count, plural, one {marqueur} other {marqueurs}} {token}',
  shed: 'retire {amount} {count, plural, one {marqueur} other {marqueurs}}',
  threat: 'le Seigneur {sign, select, minus {perd} other {gagne}} {amount} de menace',
  movement: '{signed} en mouvement',
  strike: 'porte une attaque de plus{after, select, true { après celle de l’ennemi} other {}}',
  tokensOnHit:
    '{amount} {count, plural, one {marqueur} other {marqueurs}} {token} pour chaque figurine touchée',
  bestFaces: 'chaque dé sauf le rouge montre sa meilleure face',
};
