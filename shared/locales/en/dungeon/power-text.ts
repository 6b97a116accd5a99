// The parts from which a power's card text is written. A kind's pattern may use any of its own keys.

export const sentence = {
  clause: '{lead}: {actions}.',
  plain: '{actions}.',
  whom: 'for {whom}',
  if: 'if {conditions}',
  price: '{lead} ({price})',
  lasting: '{actions} {lasts}',
  not: 'it is not so that {condition}',
  or: '{first} or {second}',
  between: '{atLeast} to {atMost}',
  atLeast: '{atLeast} or more',
  atMost: '{atMost} or less',
  anyNumber: 'any number',
  byTier: '{amounts} by tier',
  measured: '({measure})',
  familiar:
    'A familiar with speed {speed}{flies, select, true {, which flies} other {}}{aura, plural, =0 {} other {, with Aura #}}.',
  times: '{times} × {measure}',
};

export const moments = {
  aboutToBeWounded: 'as wounds are about to land',
  always: 'always',
  attacking: 'when attacking',
  defending: 'when attacked',
  used: 'in its turn',
  turnStarts: 'as its turn starts',
  turnEnds: 'as its turn ends',
  overlordTurnStarts: 'as the overlord’s turn starts',
  rests: 'after a Rest order',
  beforeRoll: 'before an attack roll',
  rolled: 'after an attack roll',
  hits: 'on a hit',
  slays: 'on slaying a monster',
  attacked: 'as an attack on it is declared',
  wounded: 'when wounded',
  slain: 'when struck down',
};

export const costs = {
  surges: '{count, plural, one {# surge} other {# surges}}',
  halt: 'ends its move',
  fatigue: '{count} fatigue',
  movement: '{count} movement',
  life: '{count} life',
  threat: '{count} threat',
  exhaust: 'exhaust',
  discard: 'discard',
};

export const limits = {
  attack: 'once an attack',
  turn: 'once a turn',
  area: 'once an area',
  game: 'once a game',
};

export const optional = 'by choice';

export const durations = {
  attack: 'for one attack',
  defence: 'against one attack',
  turn: 'for this turn',
  round: 'until its next turn',
  game: 'for the rest of the game',
};

export const measures = {
  rank: 'its rank',
  lifeLost: 'the life lost',
  maxLife: 'its full life',
  meleeDice: 'its melee power dice',
  distance: 'the distance in spaces',
  targetSize: 'the target’s spaces',
  alliesBesideTarget: 'the allies beside the target',
};

/** The values that lists hold. */
export const values = {
  advance: 'Advance',
  battle: 'Battle',
  run: 'Run',
  ready: 'Ready',
  melee: 'melee',
  ranged: 'ranged',
  magic: 'magic',
  copper: 'copper',
  silver: 'silver',
  gold: 'gold',
  normal: 'an ordinary monster',
  master: 'a master',
  boss: 'a boss',
};

const SUBJECT = '{of, select, target {the target} other {it}}';

export const conditions = {
  area: 'the attack is {areas}',
  undeclared: 'it has yet to declare its action',
  action: 'its action is {actions}',
  movedStraight: 'it has moved in a straight line',
  attackType: 'the attack is {types}',
  thisWeapon: 'the attack is made with this weapon',
  adjacent: 'the target is adjacent',
  distance: 'the target is {bounds} spaces away',
  enemy: 'the target is an enemy',
  unseen: 'the target could not see it as the turn began',
  lifeLost: 'the life lost is {bounds}',
  life: '{of, select, target {the target’s} other {its}} life is {bounds}',
  wounded: `${SUBJECT} is wounded`,
  hasToken: `${SUBJECT} has a {token} token`,
  size: `${SUBJECT} covers {bounds} spaces`,
  monster: `${SUBJECT} is of the kind {kinds}`,
  rank: `${SUBJECT} is {ranks}`,
  tier: 'the tier is {tiers}',
  phase: '{side, select, heroes {the heroes are} other {the overlord is}} playing',
  any: '{among}',
};

export const targets = {
  self: 'itself',
  target: 'the target',
  group:
    '{withSelf, select, true {{pick, select, true {itself or} other {itself and}} } other {}}{pick, select, true {one} other {each}} {side, select, allies {ally} enemies {enemy} heroes {hero} monsters {monster} other {figure}}{within, select, none {} 1 { adjacent} other { within {within} spaces}}{inSight, select, true { in sight} other {}}',
};

export const numbers = {
  extraWounds: '{signed} {count, plural, one {wound} other {wounds}} from each attack that hits it',
  maxLife: '{signed} maximum life',
  packSize: '{signed} {count, plural, one {place} other {places}} in the pack',
  fatigueDice: '{signed} black {count, plural, one {die} other {dice}} for each fatigue spent on dice',
  hands: '{signed} {count, plural, one {hand} other {hands}} for gear',
  otherSlots: '{signed} accessory {count, plural, one {slot} other {slots}}',
  damage: '{signed} damage',
  range: '{signed} range',
  surges: '{signed} {count, plural, one {surge} other {surges}}',
  pierce: 'Pierce {amount}',
  sorcery: 'Sorcery {amount}',
  powerDice: '{signed} black {count, plural, one {die} other {dice}}',
  diceSteps: '{signed} power {count, plural, one {die} other {dice}}, or upgrades past five',
  armour: '{signed} armour',
  speed: '{signed} speed',
  movement: '{signed} movement a turn, whatever the action',
  threatIncome: '{signed} threat a turn for the overlord',
  wandererCost: '{signed} to the threat that a wandering monster costs',
};

export const traits = {
  cannotRun: 'a Run takes it no further than an Advance',
  dodges: 'always dodges',
  haltsUndying: 'no monster has Undying within {amount} spaces',
  killsForGood: 'Undying fails against its attacks',
  raisesSlain: 'monsters that it slays have Undying',
  spendsNoSurges: 'cannot spend surges',
  takesNoTokens: 'receives no tokens',
  aims: 'attacks with Aim',
  buysNoMovement: 'buys no movement with fatigue',
  castsNothing: 'makes no magic attack',
  givesWay: 'enemies may cross its space',
  keepsDistance: 'makes no ranged attack on an adjacent figure',
  movesOnGuard: 'on guard, may move up to its speed before or after the attack',
  rangeToDamage: 'each point of range to spare becomes 1 damage',
  seesThrough: 'sees through figures, obstacles and Shadowcloak',
  wearsNoArmour: 'can equip no armour',
  wearsRunes: 'uses runes whatever the armour worn',
  wieldsGreat: 'holds one two-handed melee weapon in one hand',
  flies: 'flies',
  treadsIce: 'is unaffected by ice',
  cloaks: 'is affected only by adjacent attackers',
  ghostly: 'cannot be attacked in melee from an adjacent space',
  stealthy: 'attacks on it add the stealth die',
  frightens: 'attacks on it miss unless they spend {amount} {count, plural, one {surge} other {surges}}',
  grapples: 'holds {amount} adjacent {count, plural, one {enemy} other {enemies}}',
  attacksAgain: 'has {amount} more {count, plural, one {attack} other {attacks}}, if it is a monster',
  picksDice: 'the overlord picks {amount} of its dice',
  invulnerable: 'cannot be hurt',
  cannotDodge: 'cannot place a Dodge order',
  picksFeats: 'picks its feat cards',
  prays: 'each surge gives 1 damage, 1 range and 1 threat',
  scorches: 'an enemy that steps next to it takes {amount} {count, plural, one {wound} other {wounds}}',
  shrugsOff:
    'takes {amount} {count, plural, one {wound} other {wounds}} less, but at least 1 from a trap or an attack',
  swapsOrders: 'may swap a placed order for {amount} fatigue',
  takesSurrender: 'monsters that it leaves with {amount} life or less surrender',
  worsensTraps: 'traps deal 1 more wound',
};

export const actions = {
  rollAgain: '{one, select, true {re-rolls one die, if none has been} other {rolls the attack again}}',
  prevent: 'cancels {amount} {count, plural, one {wound} other {wounds}}',
  breakCurse: 'is rid of a dark relic',
  retarget: 'picks another target',
  strikeWith: 'makes an extra melee attack ({dice})',
  familiarBreath: 'the familiar attacks with Breath ({dice}), ignoring armour',
  teleport: 'teleports to an empty space in sight',
  vanish: 'leaves the map and loses any order, until its turn begins',
  switchAction: 'switches to another action that covers what it has done so far',
  changePotion: 'turns an equipped potion into another',
  tradeFeat: 'trades a feat for a new one from the same deck',
  handOver: 'takes over this power, until falling',
  add: '{to}',
  gain: '{abilities}',
  trait: '{sign, select, minus {no longer so: } other {}}{trait}',
  immune: 'immune to {against}',
  reroll: 'may have one die re-rolled ({dice}), unless the attack is aimed or dodged',
  heal: 'heals {amount}',
  wound: 'takes {amount} {count, plural, one {wound} other {wounds}}, ignoring armour',
  fatigue: '{sign, select, minus {loses} other {regains}} {amount} fatigue',
  rest: 'regains all fatigue',
  tokens: '{amount} {token} {count, plural, one {token} other {tokens}}',
  shed: 'sheds {amount} {count, plural, one {token} other {tokens}}',
  threat: 'the overlord {sign, select, minus {loses} other {gains}} {amount} threat',
  movement: '{signed} movement',
  strike: 'makes an extra attack{after, select, true { once the enemy’s is over} other {}}',
  tokensOnHit: '{amount} {token} {count, plural, one {token} other {tokens}} for each figure hit',
  bestFaces: 'every die but the red shows its best face',
};
