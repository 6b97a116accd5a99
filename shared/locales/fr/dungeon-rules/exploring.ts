export const exploring = {
  title: 'L’exploration',
  rules: {
    'V3.1': {
      title: 'Révéler une dalle',
      text: 'Quand un héros a une ligne de vue sur une seule case d’une dalle, salle ou tronçon de couloir, toute la dalle est révélée.',
      ruling:
        'On le vérifie à la mise en place et chaque fois que la vue a pu changer. Un déplacement s’interrompt à la révélation et garde ses points restants. Aucune figurine n’entre sur une case inexplorée, mais ces cases ne bloquent pas cette vue. Les figurines bloquent cette vue et celle des détections, sauf réglage contraire de la table.',
    },
    'V3.2': {
      title: 'Jetons de brouillard',
      text: 'Un jeton de brouillard marque chaque issue inexplorée. Quand un héros le voit, la dalle qu’il cache prend sa place.',
    },
    'V3.3': {
      title: 'Tout apparaît d’un coup',
      text: 'Monstres, coffres et décors apparaissent avec leur dalle, même ceux qu’aucun héros ne voit.',
      ruling:
        'Une partie de la dalle fermée par une porte secrète reste inexplorée, avec tout ce qu’elle contient, jusqu’à ce que cette porte s’ouvre ou qu’un autre chemin y mène.',
    },
    'V3.4': { title: 'Monstres et brouillard', text: 'Une case de brouillard est interdite aux monstres.' },
    'V3.5': {
      title: 'Monstres et passages secrets',
      text: 'Un passage secret découvert peut servir aux monstres, qu’un héros l’ait ouvert ou non.',
      ruling:
        'Ils l’ouvrent pour 2 points de mouvement. Si la dalle qui est derrière est un passage secret, elle est révélée. Toute autre dalle inexplorée leur reste fermée.',
    },
    'V3.6': {
      title: 'Portes secrètes',
      text: 'Une porte secrète fait une case de large. On l’ouvre pour 2 points de mouvement, de face ou en diagonale.',
    },
    'V3.7': {
      title: 'Dans un passage secret',
      text: 'Une figurine entrée dans un passage secret en voit toutes les sorties, sans action de détection.',
      ruling:
        'Peu importe comment elle y est arrivée. Un monstre qui s’y trouve peut prendre toute sortie dont l’autre côté est exploré, et les héros la découvrent quand elle s’ouvre.',
    },
    'V3.8': {
      title: 'Pièges cachés',
      text: 'Les héros ne voient un piège qu’une fois celui-ci détecté ou déclenché. Seuls les boulets, et la lave que le scénario ne cache pas, sont visibles d’emblée.',
    },
    'V3.9': {
      title: 'Pièges détectés',
      text: 'Une fosse à pointes ou un éboulement détecté est marqué d’un jeton menace, qui ne dit pas duquel il s’agit. Tout autre piège détecté est placé sur le plateau, et il est actif.',
    },
  },
};
