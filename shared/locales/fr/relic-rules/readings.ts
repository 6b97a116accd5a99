export const readings = {
  title: 'L’aide de jeu ou les règles publiées',
  rules: {
    'R11.1': {
      title: 'Deux lectures',
      text: 'Les règles ci-dessus donnent la lecture publiée. L’aide de jeu s’en écarte en cinq points. Un test qui atteint sa valeur réussit, même sur un 1 (R5.1). Seule une défaite met fin à l’Engagement : après une égalité, on combat encore les autres ennemis (R7.3). Une Némésis reçoit +1 par carte Menace sur sa case (R10.8). Seule une défaite prive de l’Arsenal (R10.9). L’Infamie que garde une Némésis vaincue est arrondie au supérieur : 7 devient 4 (R10.11).',
      ruling:
        'Une seule option de table choisit la lecture pour les cinq. Les nouvelles parties suivent l’aide, et celles enregistrées sans cette option gardent la lecture publiée. Selon l’aide, les ennemis restés après une égalité ne bloquent ni les rencontres ni les atouts.',
    },
  },
};
