export const defences = {
  fear: {
    name: 'Peur {rank}',
    description:
      'Une attaque contre cette figurine échoue, à moins d’y sacrifier {rank, plural, one {# éclair} other {# éclairs}}.',
  },
  ghost: {
    name: 'Fantôme',
    description:
      'Ne peut pas être attaqué en mêlée depuis une case adjacente. Extension le touche de plus loin.',
  },
  ironskin: {
    name: 'Peau de fer',
    description:
      'Insensible à Aura, Saignement, Brûlure, Transpercer, Poison et Sorcellerie. Explosion, Foudre et Souffle ne lui font aucun dégât.',
  },
  regeneration: {
    name: 'Régénération {rank}',
    description: 'Guérit {rank, plural, one {# blessure} other {# blessures}} au début de son tour.',
  },
  shadowcloak: {
    name: 'Camouflage',
    description:
      'Seuls un attaquant adjacent ou une Explosion centrée à côté d’elle atteignent cette figurine. Elle ne bloque pas la ligne de vue.',
  },
  stealth: {
    name: 'Furtivité',
    description:
      'Les attaquants lancent aussi le dé de furtivité, qui rate cette figurine une fois sur trois.',
  },
  undying: {
    name: 'Immortel',
    description:
      'À sa mort, lance un dé de pouvoir\u00a0: sur un éclair, il se relève avec toute sa vie. Il ne revit qu’une fois.',
  },
  unstoppable: {
    name: 'Implacable',
    description: 'Insensible à Hébétement, Agripper, Coup violent, Étourdissement et Toile.',
  },
};
