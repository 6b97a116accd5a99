export const treasures = {
  aimed: { name: 'Visée', description: 'L’attaque est visée, sans ordre.' },
  doubleDamage: {
    name: 'Dégâts × 2',
    description: 'Double les dégâts de l’attaque, une fois, avant l’armure.',
  },
  extraToken: {
    name: '+{rank} {rank, plural, one {marqueur} other {marqueurs}}',
    description: 'Une cible à qui l’attaque donne un marqueur en reçoit {rank} de plus.',
  },
  fork: {
    name: 'Trois cases',
    description:
      'L’attaque peut frapper trois cases qui se touchent, alliés compris, si l’une d’elles est en vue.',
  },
  nova: {
    name: 'Nova {rank}',
    description:
      'L’attaque peut frapper tous les ennemis en vue à {rank} ou moins de l’attaquant, et ignore alors la portée.',
  },
  shove: { name: 'Coup violent +{rank}', description: 'Coup violent projette sa cible à {rank} de plus.' },
  threatDrain: {
    name: '−{rank} de menace',
    description: 'Si l’attaque ne rate pas, le Seigneur perd {rank} de menace.',
  },
  unerring: { name: 'Infaillible', description: 'L’attaque ne manque jamais de portée.' },
  unwieldy: {
    name: 'Peu maniable',
    description: 'L’attaque ajoute le dé de furtivité, dont le X la fait rater.',
  },
};
