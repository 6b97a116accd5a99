export const combat = {
  title: 'Le combat',
  rules: {
    'V6.1': {
      title: 'Paliers de dégâts',
      text: 'Les dégâts d’un monstre au-dessus de l’armure d’un héros deviennent des blessures par paliers\u00a0: 1 en donne 1\u00a0; 2 ou 3 en donnent 2\u00a0; de 4 à 6, 3\u00a0; de 7 à 10, 4\u00a0; au-delà, 5. Les attaques des héros et les pièges ne sont pas convertis.',
    },
    'V6.2': {
      title: 'Paliers plus faciles',
      text: 'Un réglage de la table adoucit les paliers\u00a0: 1 ou 2 donnent 1 blessure\u00a0; de 3 à 5, 2\u00a0; de 6 à 9, 3\u00a0; de 10 à 14, 4\u00a0; au-delà, 5.',
    },
    'V6.3': {
      title: 'Prévenir les blessures',
      text: 'Un objet qui prévient des blessures par un jet de dés agit une fois les dégâts convertis.',
      ruling:
        'Les boucliers aussi, mais seulement contre les attaques. Un objet à jet de dés couvre toutes les blessures, y compris celles des pièges, de la lave, des brûlures, du saignement, des auras et de Sangsue. Il ne peut rien pour un héros écrasé par un boulet ou contre un mur.',
    },
    'V6.4': {
      title: 'Lumière aveuglante',
      text: 'Elle coûte 200 pièces. Au lieu d’étourdir contre deux éclairs, elle étourdit d’elle-même dès que la cible perd de la vie.',
    },
    'V6.5': {
      title: 'Trésors retirés',
      text: 'Ces objets quittent les piles de trésors, quel que soit le pack qui les contient. Cuivre : Pacification, Anneau de rapidité, Soins mineur. Argent : Bottes elfiques, Les Yeux de Thara, Soins Majeur. Or : Anneau de souhait, Ailes de Regiroth, Soins Supérieur. Reliques : Bâton de lumière, Toucher de la mort, Magnétite.',
      ruling: 'Les trésors propres à Oubliette ne soignent pas et n’ajoutent pas de mouvement.',
      unconfirmed: 'Les noms anglais sous lesquels on reconnaît aussi ces objets dans un pack.',
    },
  },
};
