export const bonuses = {
  damage: { name: '+{rank} damage', description: 'Adds {rank} to the attack’s damage.' },
  range: { name: '+{rank} range', description: 'Adds {rank} to the attack’s range.' },
  surges: {
    name: '+{rank} {rank, plural, one {surge} other {surges}}',
    description: 'Each attack has {rank, plural, one {# more surge} other {# more surges}} to spend.',
  },
  pierce: {
    name: 'Pierce {rank}',
    description: 'The target’s armour counts {rank} less. Shields still work.',
  },
  sorcery: {
    name: 'Sorcery {rank}',
    description: 'After the roll, adds {rank} to range as far as needed, and the rest to damage.',
  },
  reach: {
    name: '{rank, plural, one {Reach} other {Reach #}}',
    description:
      'Melee attacks carry {rank, plural, one {# space} other {# spaces}} further, with line of sight.',
  },
  armour: { name: '+{rank} armour', description: 'Adds {rank} to the figure’s armour.' },
  speed: { name: '+{rank} speed', description: 'Adds {rank} to the figure’s speed.' },
};
