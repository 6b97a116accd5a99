export const bonuses = {
  damage: {
    name: '+{rank} {rank, plural, one {dégât} other {dégâts}}',
    description: 'Ajoute {rank} aux dégâts de l’attaque.',
  },
  range: { name: '+{rank} en portée', description: 'Ajoute {rank} à la portée de l’attaque.' },
  surges: {
    name: '+{rank} {rank, plural, one {éclair} other {éclairs}}',
    description: 'Chaque attaque dispose de {rank, plural, one {# éclair} other {# éclairs}} de plus.',
  },
  pierce: {
    name: 'Transpercer {rank}',
    description: 'L’armure de la cible est réduite de {rank}. Les boucliers restent efficaces.',
  },
  sorcery: {
    name: 'Sorcellerie {rank}',
    description: 'Après le jet, ajoute {rank} à la portée selon le besoin, et le reste aux dégâts.',
  },
  reach: {
    name: '{rank, plural, one {Extension} other {Extension #}}',
    description:
      'Les attaques de mêlée portent {rank, plural, one {# case} other {# cases}} plus loin, en ligne de vue.',
  },
  armour: { name: '+{rank} en armure', description: 'Ajoute {rank} à l’armure de la figurine.' },
  speed: { name: '+{rank} en vitesse', description: 'Ajoute {rank} à la vitesse de la figurine.' },
};
