export const referenceWords = {
  game: 'Jeu',
  search: 'Chercher dans les règles',
  sections: 'Chapitres',
  ruling: 'L’interprétation d’Oubliette',
  unconfirmed: 'Non vérifié',
  nothing: 'Aucune règle ne parle de « {query} ». Essayez un mot plus court.',
};
