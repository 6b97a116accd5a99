export const treasures = {
  aimed: { name: 'Aimed', description: 'The attack has Aim, with no order.' },
  doubleDamage: { name: 'Damage × 2', description: 'Doubles the attack’s damage, once, before armour.' },
  extraToken: {
    name: '+{rank} {rank, plural, one {token} other {tokens}}',
    description: 'A target that the attack gives a token takes {rank} more of that kind.',
  },
  fork: {
    name: 'Three spaces',
    description:
      'The attack may strike three spaces that touch one another, friends too, with sight of one of them.',
  },
  nova: {
    name: 'Nova {rank}',
    description:
      'The attack may strike every enemy within {rank} of the attacker and in sight, and then ignores range.',
  },
  shove: { name: 'Knockback +{rank}', description: 'Knockback throws its target {rank} further.' },
  threatDrain: {
    name: '−{rank} threat',
    description: 'If the attack does not miss, the overlord loses {rank} threat.',
  },
  unerring: { name: 'Unerring', description: 'The attack never falls short.' },
  unwieldy: { name: 'Unwieldy', description: 'The attack adds the stealth die, whose X is a miss.' },
};
