export const heading = '{title}\u00a0: niveau {level}, graine {seed, number, ::group-off}.';

export const verb = { does: 'Crée un donjon ou une contrée, prêts à jouer' };
