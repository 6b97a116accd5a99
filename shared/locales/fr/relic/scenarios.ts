export const scenarios = {
  'the-hollow-star': {
    story:
      'Une étoile s’est éteinte au cœur des Confins de Cendre, et elle s’est mise à chanter. Atteignez-la avant les autres.',
  },
  'the-iron-leviathan': {
    story: 'L’étoile est un œuf, et ce qui en sort est fait de vaisseaux de guerre. Il n’y a plus où fuir.',
  },
  'the-three-locks': {
    story:
      'Les fondateurs ont enfermé quelque chose sous trois verrous : un pour le bras, un pour l’âme, un pour l’esprit.',
  },
  'the-last-verse': {
    story:
      'Quand le chant finira, les Confins finiront avec lui. Il faut s’y tenir et chanter plus fort, ou s’y perdre à jamais.',
  },
  'the-auction-of-suns': {
    story: 'Le Syndicat vend l’étoile au plus offrant. Surenchérissez, ou volez le titre de propriété.',
  },
};
