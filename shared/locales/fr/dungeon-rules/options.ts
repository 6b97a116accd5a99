export const options = {
  title: 'Options et points ouverts',
  rules: {
    'V6.18': {
      title: 'Les alliés bloquent le passage',
      text: 'Par un réglage de la table, les figurines ne traversent plus celles de leur camp.',
      ruling: 'Les figurines volantes passent toujours, et un héros évanoui ne bloque personne.',
    },
    'V6.19': {
      title: 'Tout le monde agrippe',
      text: 'Par un réglage de la table, toutes les figurines ont Agripper 1 (V6.12), et celles qui l’avaient déjà en agrippent une de plus.',
      ruling:
        'Les prises peuvent être mutuelles. Celle de cette option interdit seulement de quitter sa case. Une figurine qui plane n’agrippe pas et n’est pas agrippée.',
    },
    'V6.20': {
      title: 'Points laissés ouverts',
      text: 'La variante ne dit rien de quelques points du jeu de base. Ils sont tranchés ici.',
      ruling:
        'Un maître rapporte toujours 50 pièces, à celui qui le tue, tout comme un boss. La fatigue achète des dés noirs et n’en améliore aucun. Une potion de pouvoir complète l’attaque à cinq dés de pouvoir. Les relances de Viser et d’Esquive précèdent les dés achetés avec la fatigue. Le Souffle est un cône de 8 cases de long, large de 1, 3, puis 5 cases. La Foudre est une ligne de 8 cases sur 2. L’exploit qui annule une carte piège annule un piège déclenché à 3 cases ou moins. Il retire le piège, et agit aussi sur une embuscade.',
      unconfirmed: 'La forme des gabarits de Souffle et de Foudre.',
    },
  },
};
