export const openEnded = {
  title: 'Au gré des routes',
  summary: 'Pas d’histoire imposée. Après chaque scénario, choisissez le suivant dans la bibliothèque.',
  intro:
    'Personne ne vous a fait venir, personne ne vous attend. Devant la taverne, le panneau croule sous les annonces.',
  ending:
    'Les bottes sont au clou, pour l’instant. Les héros gardent ce qu’ils portent, et attendent au registre.',
};
