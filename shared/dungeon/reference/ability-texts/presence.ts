export const presence = {
  aura: {
    name: { en: 'Aura {rank}', fr: 'Aura {rank}' },
    description: {
      en: 'An enemy takes {rank, plural, one {# wound} other {# wounds}}, ignoring armour, for each step into an adjacent space, or for a turn spent there without moving.',
      fr: 'Un ennemi subit {rank, plural, one {# blessure} other {# blessures}}, sans armure, à chaque pas sur une case adjacente, ou pour un tour passé là sans bouger.',
    },
  },
  blackCurse: {
    name: { en: 'Black Curse', fr: 'Malédiction noire' },
    description: {
      en: 'Enemies within 3 spaces have −1 range and −1 damage. The hero who slays it takes a curse token.',
      fr: 'Les ennemis à 3 cases ou moins ont −1 en portée et −1 aux dégâts. Le héros qui le tue reçoit un marqueur malédiction.',
    },
  },
  command: {
    name: { en: 'Command {rank}', fr: 'Commandement {rank}' },
    description: {
      en: 'This figure and its friends within 3 spaces gain +{rank} range and +{rank} damage.',
      fr: 'Cette figurine et ses alliés à 3 cases ou moins gagnent +{rank} en portée et +{rank} aux dégâts.',
    },
  },
  fly: {
    name: { en: 'Fly', fr: 'Vol' },
    description: {
      en: 'Passes over enemies, obstacles and pits, but cannot stop on a figure, rubble or water. Outdoors, a flying monster soars.',
      fr: 'Survole ennemis, obstacles et fosses, sans pouvoir s’arrêter sur une figurine, des gravats ou de l’eau. En extérieur, un monstre volant plane.',
    },
  },
  grapple: {
    name: {
      en: '{rank, plural, one {Grapple} other {Grapple #}}',
      fr: '{rank, plural, one {Agripper} other {Agripper #}}',
    },
    description: {
      en: 'Holds the first {rank, plural, one {enemy} other {# enemies}} to come adjacent. A held figure can spend no movement.',
      fr: 'Retient {rank, plural, one {le premier ennemi qui passe} other {les # premiers ennemis qui passent}} à côté. Une figurine agrippée ne peut dépenser aucun point de mouvement.',
    },
  },
  soar: {
    name: { en: 'Soar', fr: 'Planer' },
    description: {
      en: 'Flies. Outdoors it is beyond melee and 4 spaces further off, unless it swoops to attack. Heroes may pass under it, but not stop there.',
      fr: 'Vole. En extérieur, il échappe à la mêlée et compte 4 cases plus loin, sauf s’il pique pour attaquer. Les héros passent dessous sans pouvoir s’y arrêter.',
    },
  },
  treadIce: {
    name: { en: 'Tread Ice', fr: 'Pied sûr' },
    description: { en: 'Crosses ice without a roll.', fr: 'Traverse la glace sans lancer de dé.' },
  },
  trickster: {
    name: {
      en: 'Trickster',
      fr: 'Triche',
    },
    description: {
      en: 'Traps deal 1 more wound for each monster in play that has this ability.',
      fr: 'Les pièges infligent 1 blessure de plus par monstre en jeu qui a cette compétence.',
    },
  },
};
