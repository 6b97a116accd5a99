export const heroic = {
  bloodTrade: {
    name: 'Blood price',
    description: 'As the turn starts, may once trade 1 fatigue for 1 life, or 1 life for 1 fatigue.',
  },
  closeMagicPierce: {
    name: 'Point-blank magic {rank}',
    description: 'Magic attacks on an adjacent enemy gain Pierce {rank}.',
  },
  falconer: {
    name: 'Skye the falcon',
    description:
      'Monsters on or next to Skye’s space have 1 armour less, and 1 movement point less if they start their turn there.',
  },
  featChoice: {
    name: 'Well travelled',
    description: 'Picks her feat cards freely, once the other heroes have theirs.',
  },
  magicDamage: { name: '+{rank} magic damage', description: 'Magic attacks deal {rank} more damage.' },
  mercy: {
    name: 'Mercy {rank}',
    description:
      'A monster that this hero’s attack leaves with {rank} life or less surrenders, and Undying does not bring it back.',
  },
  nimble: {
    name: 'Nimble',
    description:
      'May have an attacker re-roll one die, unless the attack is aimed. Cannot place a Dodge order.',
  },
  orderSwap: {
    name: 'Change of plan',
    description: 'May spend 2 fatigue to swap a placed order for another.',
  },
  painFuelled: { name: 'Fuelled by pain', description: 'Regains {rank} fatigue whenever wounded.' },
  steadyHand: {
    name: 'Steady hand',
    description:
      'May re-roll one green, yellow or power die of each attack that is neither aimed nor dodged.',
  },
  telekinesis: {
    name: 'Telekinesis',
    description:
      'Once a turn, for 1 fatigue: opens a door, springs a detected trap, or shifts a small figure, gold or a chest by one space, all in sight.',
  },
  threatWard: { name: 'Quiet spirits', description: 'The overlord gains {rank} less threat each turn.' },
  tough: {
    name: 'Tough',
    description:
      'Takes 1 wound less after every other reduction, but at least 1 from a trap or an attack that wounds.',
  },
  unseenStrike: {
    name: 'From the shadows {rank}',
    description: '+{rank} damage against a target that could not see this hero when the turn began.',
  },
  wandererWard: {
    name: 'Cold trail',
    description: 'A wandering monster costs the overlord {rank} more threat.',
  },
};
