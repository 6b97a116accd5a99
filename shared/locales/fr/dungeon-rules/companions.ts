export const companions = {
  title: 'Familiers, autres héros, leviers et protégés',
  rules: {
    'B6.1': {
      title: 'Les familiers',
      text: 'Un familier se déplace après le tour de son maître. Il traverse et partage la case de toute figurine, ne bloque ni le mouvement ni la vue, et ne peut pas être attaqué. Ciel vole, avec une vitesse de 5 (V7.11).',
      ruling:
        'Il ne révèle rien, et reste sans effet tant que son maître est évanoui. Sans monstre en jeu, il suit son maître de lui-même.',
      unconfirmed: 'Le moment où un familier se déplace.',
    },
    'B6.2': {
      title: 'Les héros que la variante ne change pas',
      text: 'Ces héros gardent le pouvoir de leur carte, que donne la liste des héros. Un pouvoir qui sert une fois par zone est prêt au début de la partie, puis chaque fois que des monstres sont découverts. Ces usages ne se cumulent pas.',
      ruling:
        'Poing-Unique porte son attaque de plus pendant son tour, avec ses dés de pouvoir. Pico se confie pour 1 point de mouvement, et revient à Ronan quand son porteur tombe. Chaque dé de mêlée de Nanok compte pour 1, quelle que soit sa couleur. Un piège se déclenche là où Thorn apparaît. Tahlia paie le terrain et les obstacles comme dans tout déplacement. Gherinn ne paie jamais de son dernier point de vie. Brightblaze n’ajoute aucun dé de pouvoir. Lindel échange un exploit, faute de cartes de compétence. Les dégâts de Nara et de Tobin comptent avant l’armure. Tatianna ne va pas en ville : elle quitte la carte, compte toujours comme debout, et revient sur la case libre la plus proche. La vue de Kel sert aussi à découvrir et à chercher.',
      unconfirmed:
        'Les valeurs et les pouvoirs de ces 31 héros, qu’un modèle a lus sur des images des cartes hébergées par des amateurs, sans les comparer aux cartes imprimées. La façon de confier Pico. Leurs noms sont les noms anglais.',
    },
    'B7.1': {
      title: 'Leviers et protégés',
      text: 'Ces règles sont propres à Oubliette. Un héros actionne un levier depuis sa case ou une case voisine, pour 2 points de mouvement, et chaque levier ne sert qu’une fois. Un protégé joue avec les héros, et ne fait que se déplacer et manœuvrer les portes. Il ne révèle rien, ne rapporte pas de menace, et peut être attaqué et ranimé comme un héros. Un captif rejoint l’équipe quand un héros arrive à côté de lui.',
    },
  },
};
