export const presence = {
  aura: {
    name: 'Aura {rank}',
    description:
      'Un ennemi subit {rank, plural, one {# blessure} other {# blessures}}, sans armure, à chaque pas sur une case adjacente, ou pour un tour passé là sans bouger.',
  },
  blackCurse: {
    name: 'Malédiction noire',
    description:
      'Les ennemis à 3 cases ou moins ont −1 en portée et −1 aux dégâts. Le héros qui le tue reçoit un marqueur malédiction.',
  },
  command: {
    name: 'Commandement {rank}',
    description:
      'Cette figurine et ses alliés à 3 cases ou moins gagnent +{rank} en portée et +{rank} aux dégâts.',
  },
  fly: {
    name: 'Vol',
    description:
      'Survole ennemis, obstacles et fosses, sans pouvoir s’arrêter sur une figurine, des gravats ou de l’eau. En extérieur, un monstre volant plane.',
  },
  grapple: {
    name: '{rank, plural, one {Agripper} other {Agripper #}}',
    description:
      'Retient {rank, plural, one {le premier ennemi qui passe} other {les # premiers ennemis qui passent}} à côté. Une figurine agrippée ne peut dépenser aucun point de mouvement.',
  },
  soar: {
    name: 'Planer',
    description:
      'Vole. En extérieur, il échappe à la mêlée et compte 4 cases plus loin, sauf s’il pique pour attaquer. Les héros passent dessous sans pouvoir s’y arrêter.',
  },
  treadIce: { name: 'Pied sûr', description: 'Traverse la glace sans lancer de dé.' },
  trickster: {
    name: 'Triche',
    description: 'Les pièges infligent 1 blessure de plus par monstre en jeu qui a cette compétence.',
  },
};
