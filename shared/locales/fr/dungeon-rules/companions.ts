export const companions = {
  title: 'Familiers, leviers et protégés',
  rules: {
    'B6.1': {
      title: 'Les familiers',
      text: 'Un familier se déplace après le tour de son maître. Il traverse et partage la case de toute figurine, ne bloque ni le mouvement ni la vue, et ne peut pas être attaqué. Ciel vole, avec une vitesse de 5 (V7.11).',
      ruling:
        'Il ne révèle rien, et reste sans effet tant que son maître est évanoui. Sans monstre en jeu, il suit son maître de lui-même.',
      unconfirmed: 'Le moment où un familier se déplace.',
    },
    'B7.1': {
      title: 'Leviers et protégés',
      text: 'Ces règles sont propres à Oubliette. Un héros actionne un levier depuis sa case ou une case voisine, pour 2 points de mouvement, et chaque levier ne sert qu’une fois. Un protégé joue avec les héros, et ne fait que se déplacer et manœuvrer les portes. Il ne révèle rien, ne rapporte pas de menace, et peut être attaqué et ranimé comme un héros. Un captif rejoint l’équipe quand un héros arrive à côté de lui.',
    },
  },
};
