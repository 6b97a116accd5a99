import type { RuleSection } from '../../../core/rule.ts';

export const exploring: RuleSection = {
  id: 'exploring',
  title: { en: 'Exploring', fr: 'L’exploration' },
  rules: [
    {
      id: 'V3.1',
      title: { en: 'Revealing a tile', fr: 'Révéler une dalle' },
      text: {
        en: 'When a hero has line of sight to one space of a tile, be it a room or a length of corridor, the whole tile is revealed.',
        fr: 'Quand un héros a une ligne de vue sur une seule case d’une dalle, salle ou tronçon de couloir, toute la dalle est révélée.',
      },
      ruling: {
        en: 'This is checked at set-up and whenever sight may have changed. A move pauses at a reveal and keeps its unspent points. No figure enters an unexplored space, but such spaces do not block this sight. Figures block this sight and that of searches, unless the table setting says not.',
        fr: 'On le vérifie à la mise en place et chaque fois que la vue a pu changer. Un déplacement s’interrompt à la révélation et garde ses points restants. Aucune figurine n’entre sur une case inexplorée, mais ces cases ne bloquent pas cette vue. Les figurines bloquent cette vue et celle des détections, sauf réglage contraire de la table.',
      },
    },
    {
      id: 'V3.2',
      title: { en: 'Fog tokens', fr: 'Jetons de brouillard' },
      text: {
        en: 'A fog token lies on each unexplored exit. When a hero sees it, the tile behind takes its place.',
        fr: 'Un jeton de brouillard marque chaque issue inexplorée. Quand un héros le voit, la dalle qu’il cache prend sa place.',
      },
    },
    {
      id: 'V3.3',
      title: { en: 'Everything appears at once', fr: 'Tout apparaît d’un coup' },
      text: {
        en: 'Monsters, chests and scenery appear with their tile, even those that no hero can see.',
        fr: 'Monstres, coffres et décors apparaissent avec leur dalle, même ceux qu’aucun héros ne voit.',
      },
      ruling: {
        en: 'A part of the tile that a secret door shuts off stays unexplored, with all that it holds, until that door opens or another way leads there.',
        fr: 'Une partie de la dalle fermée par une porte secrète reste inexplorée, avec tout ce qu’elle contient, jusqu’à ce que cette porte s’ouvre ou qu’un autre chemin y mène.',
      },
    },
    {
      id: 'V3.4',
      title: { en: 'Monsters and fog', fr: 'Monstres et brouillard' },
      text: {
        en: 'No monster may step onto a fog space.',
        fr: 'Une case de brouillard est interdite aux monstres.',
      },
    },
    {
      id: 'V3.5',
      title: { en: 'Monsters and secret passages', fr: 'Monstres et passages secrets' },
      text: {
        en: 'Once a secret passage is discovered, monsters may use it, whether or not a hero has opened it.',
        fr: 'Un passage secret découvert peut servir aux monstres, qu’un héros l’ait ouvert ou non.',
      },
      ruling: {
        en: 'They open it for 2 movement points. If the tile behind is a secret passage, that reveals it. Any other unexplored tile stays closed to them.',
        fr: 'Ils l’ouvrent pour 2 points de mouvement. Si la dalle qui est derrière est un passage secret, elle est révélée. Toute autre dalle inexplorée leur reste fermée.',
      },
    },
    {
      id: 'V3.6',
      title: { en: 'Secret doors', fr: 'Portes secrètes' },
      text: {
        en: 'A secret door is one space wide. It is opened for 2 movement points, from straight in front or from a diagonal.',
        fr: 'Une porte secrète fait une case de large. On l’ouvre pour 2 points de mouvement, de face ou en diagonale.',
      },
    },
    {
      id: 'V3.7',
      title: { en: 'Inside a secret passage', fr: 'Dans un passage secret' },
      text: {
        en: 'A figure inside a secret passage sees all of its exits, and needs no search.',
        fr: 'Une figurine entrée dans un passage secret en voit toutes les sorties, sans action de détection.',
      },
      ruling: {
        en: 'It does not matter how the figure came there. A monster inside may use any exit whose far side is explored, and the heroes learn of that exit as it opens.',
        fr: 'Peu importe comment elle y est arrivée. Un monstre qui s’y trouve peut prendre toute sortie dont l’autre côté est exploré, et les héros la découvrent quand elle s’ouvre.',
      },
    },
    {
      id: 'V3.8',
      title: { en: 'Hidden traps', fr: 'Pièges cachés' },
      text: {
        en: 'The heroes cannot see a trap until it is found or sprung. Only boulders, and lava that the scenario does not hide, are in plain view.',
        fr: 'Les héros ne voient un piège qu’une fois celui-ci détecté ou déclenché. Seuls les boulets, et la lave que le scénario ne cache pas, sont visibles d’emblée.',
      },
    },
    {
      id: 'V3.9',
      title: { en: 'Detected traps', fr: 'Pièges détectés' },
      text: {
        en: 'A detected spiked pit or cave-in is marked with a threat token, which does not say which of the two it is. Any other detected trap is placed on the map, and is live.',
        fr: 'Une fosse à pointes ou un éboulement détecté est marqué d’un jeton menace, qui ne dit pas duquel il s’agit. Tout autre piège détecté est placé sur le plateau, et il est actif.',
      },
    },
  ],
};
