export const dungeons = ['Les Caves', 'Les Salles', 'Les Cryptes', 'Les Galeries', 'Les Oubliettes'];

export const wilds = ['Les Marches', 'Les Friches', 'Les Sentes', 'Les Confins'];

export const epithets = [
  'de la Dernière Chandelle',
  'du Roi boiteux',
  'des Trois Veuves',
  'du Non-Retour',
  'du Serment rompu',
  'de l’Abbé gris',
  'de l’Heure perdue',
  'de la Reine de sel',
];

export const grievances = [
  'Trois charrettes ont quitté le village depuis la moisson, et aucune n’est arrivée nulle part. Pour les familles des charretiers, la cause a un nom\u00a0: {boss}.',
  'Les puits ont un goût de fer, et les chiens ne veulent plus sortir la nuit. La doyenne du village dit que {boss} ne dort plus.',
  'La prime offerte pour {boss} a été relevée quatre fois. L’avis est cloué par-dessus les noms de ceux qui ont tenté les trois premières.',
];

export const title = '{place} {epithet}';

export const summary = 'Trouvez {boss}, et mettez fin au désordre.';

export const victory =
  '{boss} s’effondre, et les autres s’esquivent dans le noir. Le village le racontera mieux que cela ne s’est passé.';

export const defeat =
  'Vous rentrez en rampant, avec ce que vous avez pu porter. {boss} est toujours là, et connaît désormais vos visages.';

export const objective = 'Vaincre {boss}';
