export const storyWords = {
  goOn: 'Continuer',
  recap: 'Là où vous en étiez',
  lately: 'Derniers événements',
  resume: 'Reprendre',
};

export const curtainWords = {
  open: 'Œil du Seigneur',
  title: 'Héros, détournez les yeux',
  text: 'Le donjon va apparaître en entier, avec ses pièges, ses passages et tout ce qui vous y attend.',
  confirm: 'Seul le Seigneur regarde',
  banner: 'Seigneur seulement. Les héros ignorent ce qui est en rose.',
  heroesWait: 'C’est aux héros d’agir. Cachez les secrets, puis rappelez-les.',
  close: 'Cacher les secrets',
  briefing: 'Notes du Seigneur',
  noBriefing: 'L’auteur de ce donjon n’a laissé aucune note.',
};

export const consentWords = {
  title: '{exposed, select, roll {Annuler un jet de dés ?} other {Annuler une révélation ?}}',
  text: '{exposed, select, roll {Les dés ont été vus} other {Un secret a été vu}} : il faut l’accord {side, select, heroes {des héros} other {du Seigneur}}. La chronique en gardera la trace.',
  agree: '{side, select, heroes {Les héros acceptent} other {Le Seigneur accepte}}',
  decline: 'Ne rien changer',
};

export const winnerWords = { heroes: 'Victoire des héros', overlord: 'Victoire du Seigneur' };

export const resultWords = {
  length: '{title} · {round, plural, one {# tour} other {# tours}}',
  kills: 'Monstres tués',
  woundsDealt: 'Blessures infligées',
  woundsTaken: 'Blessures subies',
  board: 'Revoir le plateau',
};
