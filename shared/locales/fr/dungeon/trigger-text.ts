import { actionNames, orderStates, terrainNames } from './names.ts';

export const sentence = {
  whole: '{lead}\u00a0: {actions}.',
  named: '{name}. {sentence}',
  if: 'si {conditions}',
  while: 'tant que {conditions}',
  met: 'dès que {conditions}',
  everyTime: 'à chaque fois',
  everyRound: 'une fois par tour',
  not: 'le contraire est vrai de «\u00a0{condition}\u00a0»',
  group: '({conditions})',
  separator: '\u00a0; ',
  nothing: 'rien',
  option: '«\u00a0{label}\u00a0»{hasIf, select, true { (si {if})} other {}} → {actions}',
  gets: 'reçoit {effect}',
  is: 'est {effect}',
  missing: '(absent)',
};

export const moments = {
  gameStarted: 'quand la partie commence',
  roundStarted: 'quand un tour commence',
  overlordTurnStarted: 'quand le Seigneur commence son tour',
  heroTurnStarted: 'quand un héros commence son tour',
  heroTurnEnded: 'quand un héros finit son tour',
  heroMoved: 'quand un héros s’est déplacé',
  heroAboutToAttack: 'quand un héros va attaquer',
  heroAttacked: 'quand un héros a attaqué',
  heroWounded: 'quand un héros est blessé',
  heroFell: 'quand un héros tombe',
  actionDeclared: 'quand un héros déclare {hasOf, select, true {{of}} other {une action}}',
  orderPlaced: 'quand un héros pose un ordre{hasOf, select, true { ({of})} other {}}',
  tileRevealed: 'quand on découvre {hasOf, select, true {{of}} other {une dalle}}',
  tileEntered: 'quand un héros entre dans {hasOf, select, true {{of}} other {une dalle}}',
  doorOpened: 'quand {hasOf, select, true {la porte {of}} other {une porte}} s’ouvre',
  keyTaken: 'quand on prend {hasOf, select, true {{of}} other {une clé}}',
  goldTaken: 'quand de l’or est ramassé',
  chestOpened: 'quand un coffre est ouvert',
  trapFound: 'quand un piège est trouvé',
  trapSprung: 'quand un piège se déclenche',
  secretFound: 'quand on trouve {hasOf, select, true {la porte secrète {of}} other {une porte secrète}}',
  monsterSlain: 'quand {hasOf, select, true {{of}} other {un monstre}} meurt',
  wandererArrived: 'quand un monstre errant arrive',
  regionEntered: 'quand un héros entre dans {hasOf, select, true {{of}} other {un secteur}}',
  leverPulled: 'quand on actionne {hasOf, select, true {{of}} other {un levier}}',
  timerEnded:
    'quand {hasOf, select, true {le compte à rebours «\u00a0{of}\u00a0»} other {un compte à rebours}} s’achève',
  escortFreed: 'quand on libère {hasOf, select, true {{of}} other {un captif}}',
  escortFell: 'quand {hasOf, select, true {{of}} other {un captif}} tombe',
  monsterWounded: 'quand {hasOf, select, true {{of}} other {un monstre}} subit une blessure',
  objectBroken: 'quand on brise {hasOf, select, true {{of}} other {un élément}}',
  objectUsed: 'quand un héros utilise {hasOf, select, true {{of}} other {un élément}}',
  objectTaken: 'quand un héros ramasse {hasOf, select, true {{of}} other {un élément}}',
  objectDropped: 'quand un héros lâche {hasOf, select, true {{of}} other {un élément}}',
  conditionsMet: 'aussitôt',
  always: 'en permanence',
  button: 'quand le Seigneur le décide{hasCost, select, true {, pour {cost} de menace} other {}}',
};

const WHERE =
  '{hasRegion, select, true { dans {region}} other {}}{hasTile, select, true { dans {tile}} other {}}';
const QUANTITY = '{each, select, true {chaque} other {quelque}}';

export const targets = {
  actor: { name: 'Qui a agi', text: 'celui qui a agi' },
  heroes: { name: 'Des héros', text: `{each, select, true {chaque} other {l’un des}} héros${WHERE}` },
  monsters: {
    name: 'Des monstres',
    text: `${QUANTITY} {hasMonster, select, true {{monster}} other {monstre}}${WHERE}`,
  },
  everyone: {
    name: 'Héros et monstres',
    text: `{each, select, true {chaque figurine} other {l’une des figurines}}${WHERE}`,
  },
  hero: { name: 'Un héros précis', text: '{hero}' },
  boss: { name: 'Un boss', text: '{boss}' },
  escort: { name: 'Un captif', text: '{escort}' },
  object: { name: 'Un élément qui a de la vie', text: '{object}' },
  carrier: { name: 'Qui porte un élément', text: 'celui qui porte {object}' },
};

const IS = '{not, select, true {n’est pas} other {est}}';
const EQUALS = '{not, select, true {ne vaut pas} other {vaut}}';

export const conditions = {
  round: { name: 'Le tour est…', text: `le tour ${IS} {bounds}` },
  heroes: { name: 'L’équipe compte…', text: `le nombre de héros ${EQUALS} {bounds}` },
  monsters: { name: 'Les monstres sont…', text: `le nombre de monstres en jeu ${EQUALS} {bounds}` },
  counter: { name: 'Un compteur vaut…', text: `«\u00a0{counter}\u00a0» ${EQUALS} {bounds}` },
  revealed: {
    name: 'Une dalle est découverte',
    text: 'la dalle {tile} {is, select, true {est} other {n’est pas}} découverte',
  },
  broken: { name: 'Un élément est brisé', text: `{object} ${IS} en morceaux` },
  pulled: { name: 'Un levier est actionné', text: '{lever} {not, select, true {n’a pas} other {a}} servi' },
  open: { name: 'Une porte est ouverte', text: `la porte {door} ${IS} ouverte` },
  slain: { name: 'Un boss est tué', text: '{boss} {not, select, true {n’a pas} other {a}} péri' },
  hasKey: { name: 'L’équipe a une clé', text: 'l’équipe {not, select, true {n’a pas} other {a}} {key}' },
  flag: { name: 'Un jalon de campagne est posé', text: `le jalon «\u00a0{flag}\u00a0» ${IS} posé` },
  threat: { name: 'La menace vaut…', text: `la menace ${EQUALS} {bounds}` },
  phase: {
    name: 'Un camp joue',
    text: `le tour ${IS} {side, select, heroes {aux héros} other {au Seigneur}}`,
  },
  acted: { name: 'Celui qui a agi est…', text: `celui qui a agi ${IS} {whom}` },
  present: { name: 'Des figurines sont au nombre de…', text: `le compte de {whom} ${EQUALS} {bounds}` },
  stands: { name: 'Une figurine est dans un secteur', text: '{whom} se tient dans {region}' },
  holds: { name: 'Un héros détient un objet', text: '{whom} détient {item}' },
  carries: { name: 'Un héros porte un élément', text: '{whom} porte {object}' },
  coins: { name: 'Les pièces d’un héros valent…', text: '{whom} a, en pièces, {bounds}' },
  life: {
    name: 'La vie d’une figurine vaut…',
    text: '{whom} a, en {percent, select, true {pour cent de sa } other {}}vie, {bounds}',
  },
  figure: { name: 'Autre chose sur une figurine', text: 'pour {whom}, {test}' },
  all: { name: 'Toutes celles-ci (et)', text: '{among}' },
  any: { name: 'L’une de celles-ci (ou)', text: '{among}' },
};

export const totals = { surges: 'éclairs', enhancements: 'augmentations', damage: 'dégâts', range: 'portée' };

const ASK = 'demandez {side, select, heroes {aux héros} other {au Seigneur}} «\u00a0{text}\u00a0»';

export const actions = {
  story: { name: 'Lire un récit', text: 'lisez «\u00a0{text}\u00a0»' },
  hint: { name: 'Montrer un conseil', text: 'montrez le conseil «\u00a0{text}\u00a0»' },
  picture: {
    name: 'Montrer une image',
    text: 'montrez une image{hasText, select, true { avec «\u00a0{text}\u00a0»} other {}}',
  },
  remind: {
    name: 'Garder une règle écrite en vue',
    text: 'rappelez {secret, select, true {au Seigneur} other {à tous}} «\u00a0{text}\u00a0»',
  },
  spawn: {
    name: 'Faire venir un monstre',
    text: 'placez {hasBoss, select, true {{boss} ({monster})} other {{monster}}} dans {at}{minHeroes, select, 2 {} other {, à partir de {minHeroes} héros}}',
  },
  affect: {
    name: 'Blesser, soigner ou modifier',
    text: '{whom} {does}{hasLasts, select, true { {lasts}} other {}}',
  },
  move: {
    name: 'Pousser des figurines',
    text: 'poussez {whom} {heading}, de {spaces, plural, one {# case} other {# cases}}',
  },
  teleport: { name: 'Téléporter des figurines', text: 'téléportez {whom} dans {region}' },
  remove: { name: 'Retirer des figurines', text: 'retirez {whom} du plateau' },
  transform: {
    name: 'Transformer des monstres',
    text: 'changez {whom} en {monster}{keepsWounds, select, true {, avec les mêmes blessures} other {}}',
  },
  give: { name: 'Donner un objet', text: 'donnez {item} à {whom}' },
  take: { name: 'Reprendre un objet', text: 'reprenez {item} à {whom}' },
  coins: {
    name: 'Donner ou prendre des pièces',
    text: '{whom} {sign, select, minus {perd} other {gagne}} {size, plural, one {# pièce} other {# pièces}}',
  },
  removeObject: { name: 'Retirer un élément', text: 'retirez {object} du plateau' },
  openDoor: { name: 'Ouvrir une porte', text: 'ouvrez la porte {door}' },
  closeDoor: { name: 'Fermer une porte', text: 'fermez la porte {door}' },
  reveal: { name: 'Révéler une dalle', text: 'révélez {tile}' },
  terrain: {
    name: 'Changer le terrain d’un secteur',
    text: '{hasTerrain, select, true {changez {region} en {terrain}} other {dégagez le terrain de {region}}}',
  },
  start: { name: 'Lancer un rocher ou un mur', text: 'mettez en mouvement le danger situé dans {hazard}' },
  count: { name: 'Modifier un compteur', text: 'ajoutez {by} à «\u00a0{counter}\u00a0»' },
  resetCounter: { name: 'Remettre un compteur à zéro', text: 'remettez «\u00a0{counter}\u00a0» à 0' },
  flag: {
    name: 'Poser un jalon de campagne',
    text: '{clear, select, true {ôtez} other {posez}} le jalon «\u00a0{flag}\u00a0»',
  },
  timer: {
    name: 'Lancer un compte à rebours',
    text: 'lancez le compte à rebours «\u00a0{timer}\u00a0», de {rounds, plural, one {# tour} other {# tours}}',
  },
  stopTimer: {
    name: 'Arrêter un compte à rebours',
    text: 'arrêtez le compte à rebours «\u00a0{timer}\u00a0»',
  },
  threat: {
    name: 'Modifier la menace',
    text: 'le Seigneur {sign, select, minus {perd} other {gagne}} {size} de menace',
  },
  roll: {
    name: 'Lancer les dés, et bifurquer',
    text: 'lancez {dice} ({total}\u00a0: {atLeast} ou plus → {success} / sinon → {failure})',
  },
  choose: { name: 'Proposer un choix', text: `${ASK} ({options})` },
  pick: {
    name: 'Faire désigner une figurine',
    text: `${ASK} pour {whom} (la figurine désignée agit → {actions})`,
  },
  end: {
    name: 'Finir la partie',
    text: '{winner, select, heroes {les héros l’emportent} other {le Seigneur l’emporte}}',
  },
};

export const terrains = terrainNames;
export const declared = actionNames;
export const orders = orderStates;
export const headings = {
  north: 'vers le nord',
  east: 'vers l’est',
  south: 'vers le sud',
  west: 'vers l’ouest',
};
