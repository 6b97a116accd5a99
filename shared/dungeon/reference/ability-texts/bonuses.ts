export const bonuses = {
  damage: {
    name: { en: '+{rank} damage', fr: '+{rank} {rank, plural, one {dégât} other {dégâts}}' },
    description: { en: 'Adds {rank} to the attack’s damage.', fr: 'Ajoute {rank} aux dégâts de l’attaque.' },
  },
  range: {
    name: { en: '+{rank} range', fr: '+{rank} en portée' },
    description: { en: 'Adds {rank} to the attack’s range.', fr: 'Ajoute {rank} à la portée de l’attaque.' },
  },
  surges: {
    name: {
      en: '+{rank} {rank, plural, one {surge} other {surges}}',
      fr: '+{rank} {rank, plural, one {éclair} other {éclairs}}',
    },
    description: {
      en: 'Each attack has {rank, plural, one {# more surge} other {# more surges}} to spend.',
      fr: 'Chaque attaque dispose de {rank, plural, one {# éclair} other {# éclairs}} de plus.',
    },
  },
  pierce: {
    name: { en: 'Pierce {rank}', fr: 'Transpercer {rank}' },
    description: {
      en: 'The target’s armour counts {rank} less. Shields still work.',
      fr: 'L’armure de la cible est réduite de {rank}. Les boucliers restent efficaces.',
    },
  },
  sorcery: {
    name: { en: 'Sorcery {rank}', fr: 'Sorcellerie {rank}' },
    description: {
      en: 'After the roll, adds {rank} to range as far as needed, and the rest to damage.',
      fr: 'Après le jet, ajoute {rank} à la portée selon le besoin, et le reste aux dégâts.',
    },
  },
  reach: {
    name: {
      en: '{rank, plural, one {Reach} other {Reach #}}',
      fr: '{rank, plural, one {Extension} other {Extension #}}',
    },
    description: {
      en: 'Melee attacks carry {rank, plural, one {# space} other {# spaces}} further, with line of sight.',
      fr: 'Les attaques de mêlée portent {rank, plural, one {# case} other {# cases}} plus loin, en ligne de vue.',
    },
  },
  armour: {
    name: { en: '+{rank} armour', fr: '+{rank} en armure' },
    description: {
      en: 'Adds {rank} to the figure’s armour.',
      fr: 'Ajoute {rank} à l’armure de la figurine.',
    },
  },
  speed: {
    name: { en: '+{rank} speed', fr: '+{rank} en vitesse' },
    description: {
      en: 'Adds {rank} to the figure’s speed.',
      fr: 'Ajoute {rank} à la vitesse de la figurine.',
    },
  },
};
