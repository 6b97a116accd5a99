export const outdoors = {
  title: 'En extérieur',
  rules: {
    'V8.1': {
      title: 'Les embuscades',
      text: 'En extérieur, un piège est l’embuscade d’un monstre que le scénario désigne. Dès qu’un héros est adjacent à un piège non détecté, le monstre apparaît à côté du piège et s’active aussitôt.',
      ruling:
        'Le déplacement du héros s’interrompt et garde ses points. Le Seigneur choisit la case, puis le tour du héros reprend. Seuls comptent les pièges des zones explorées.',
    },
    'V8.2': {
      title: 'Détecter une embuscade',
      text: 'Une détection de pièges se résout au début du tour des héros. Celui qui cherche place chaque monstre débusqué sur une case adjacente à son piège, et les héros agissent avant lui.',
      ruling: 'Les autres ordres se résolvent toujours au début du tour du héros.',
    },
    'V8.3': {
      title: 'Les zones',
      text: 'Le terrain est divisé en zones de 6 cases sur 6. Un héros qui termine son mouvement au bord d’une zone révèle la zone voisine. La vue ne révèle rien.',
      ruling:
        'Le mouvement se termine quand les points sont épuisés, quand le tour finit, ou quand le joueur s’arrête pour regarder, en renonçant au reste. Seule la zone de départ est révélée à la mise en place, et un héros révèle au plus une zone par tour. Finir son tour en bordure révèle une zone, même sans avoir bougé.',
    },
    'V8.4': {
      title: 'Sur un coin',
      text: 'Sur un coin qui touche deux zones inexplorées, le héros choisit celle qui est révélée.',
    },
    'V8.5': {
      title: 'Pas d’exploration en diagonale',
      text: 'On ne révèle jamais une zone en diagonale, même si l’on peut se déplacer en diagonale entre deux zones explorées.',
    },
    'V8.6': {
      title: 'Brouillard sur les zones',
      text: 'Des jetons de brouillard indiquent les zones qui restent à explorer.',
    },
    'V8.7': {
      title: 'Coup violent en bordure',
      text: 'Un Coup violent ne peut pas placer un héros sur une case qui lui ferait explorer une zone.',
    },
    'V8.8': {
      title: 'Monstres errants en extérieur',
      text: 'Les monstres errants arrivent comme en intérieur (V2.3).',
    },
  },
};
