export const defences = {
  fear: {
    name: 'Fear {rank}',
    description:
      'An attack on this figure misses unless {rank, plural, one {# surge is} other {# surges are}} spent on that alone.',
  },
  ghost: {
    name: 'Ghost',
    description: 'Cannot be attacked in melee from an adjacent space. Reach from further away works.',
  },
  ironskin: {
    name: 'Ironskin',
    description:
      'Immune to Aura, Bleed, Burn, Pierce, Poison and Sorcery. Takes no damage from Blast, Bolt or Breath.',
  },
  regeneration: {
    name: 'Regeneration {rank}',
    description: 'Heals {rank, plural, one {# wound} other {# wounds}} as its turn starts.',
  },
  shadowcloak: {
    name: 'Shadowcloak',
    description:
      'Only an adjacent attacker, or a Blast centred next to it, can harm this figure. It does not block line of sight.',
  },
  stealth: {
    name: 'Stealth',
    description: 'Attackers also roll the stealth die, which misses this figure one time in three.',
  },
  undying: {
    name: 'Undying',
    description: 'When slain, rolls a power die: on a surge it rises with full life. It rises only once.',
  },
  unstoppable: { name: 'Unstoppable', description: 'Immune to Daze, Grapple, Knockback, Stun and Web.' },
};
