import type { RuleSection } from '../../../core/rule.ts';

export const outdoors: RuleSection = {
  id: 'outdoors',
  title: { en: 'Outdoors', fr: 'En extérieur' },
  rules: [
    {
      id: 'V8.1',
      title: { en: 'Ambushes', fr: 'Les embuscades' },
      text: {
        en: 'Outdoors, a trap is an ambush by a monster that the scenario names. When a hero comes adjacent to an undetected one, the monster appears next to the trap and activates at once.',
        fr: 'En extérieur, un piège est l’embuscade d’un monstre que le scénario désigne. Dès qu’un héros est adjacent à un piège non détecté, le monstre apparaît à côté du piège et s’active aussitôt.',
      },
      ruling: {
        en: 'The hero’s move halts and keeps its points. The overlord picks the space, and the hero’s turn then goes on. Only traps in explored zones count.',
        fr: 'Le déplacement du héros s’interrompt et garde ses points. Le Seigneur choisit la case, puis le tour du héros reprend. Seuls comptent les pièges des zones explorées.',
      },
    },
    {
      id: 'V8.2',
      title: { en: 'Detecting an ambush', fr: 'Détecter une embuscade' },
      text: {
        en: 'A search for traps resolves when the heroes’ turn starts. The searcher places each ambusher found on a space next to its trap, and the heroes act before it does.',
        fr: 'Une détection de pièges se résout au début du tour des héros. Celui qui cherche place chaque monstre débusqué sur une case adjacente à son piège, et les héros agissent avant lui.',
      },
      ruling: {
        en: 'Other orders still resolve as the hero’s own turn starts.',
        fr: 'Les autres ordres se résolvent toujours au début du tour du héros.',
      },
    },
    {
      id: 'V8.3',
      title: { en: 'Zones', fr: 'Les zones' },
      text: {
        en: 'The ground is divided into zones of 6 by 6 spaces. A hero who ends movement on a zone’s edge reveals the zone beyond it. Sight reveals nothing.',
        fr: 'Le terrain est divisé en zones de 6 cases sur 6. Un héros qui termine son mouvement au bord d’une zone révèle la zone voisine. La vue ne révèle rien.',
      },
      ruling: {
        en: 'Movement ends when the points run out, when the turn ends, or when the player chooses to stop and look, which gives up the rest. Only the starting zone is revealed at set-up, and a hero reveals at most one zone a turn. Ending a turn on an edge reveals a zone even without moving.',
        fr: 'Le mouvement se termine quand les points sont épuisés, quand le tour finit, ou quand le joueur s’arrête pour regarder, en renonçant au reste. Seule la zone de départ est révélée à la mise en place, et un héros révèle au plus une zone par tour. Finir son tour en bordure révèle une zone, même sans avoir bougé.',
      },
    },
    {
      id: 'V8.4',
      title: { en: 'On a corner', fr: 'Sur un coin' },
      text: {
        en: 'On a corner with two unexplored neighbours, the hero picks which zone is revealed.',
        fr: 'Sur un coin qui touche deux zones inexplorées, le héros choisit celle qui est révélée.',
      },
    },
    {
      id: 'V8.5',
      title: { en: 'No diagonal exploring', fr: 'Pas d’exploration en diagonale' },
      text: {
        en: 'A zone is never revealed across a corner, though figures may move diagonally between explored zones.',
        fr: 'On ne révèle jamais une zone en diagonale, même si l’on peut se déplacer en diagonale entre deux zones explorées.',
      },
    },
    {
      id: 'V8.6',
      title: { en: 'Fog over the zones', fr: 'Brouillard sur les zones' },
      text: {
        en: 'Fog tokens mark the zones that are left to explore.',
        fr: 'Des jetons de brouillard indiquent les zones qui restent à explorer.',
      },
    },
    {
      id: 'V8.7',
      title: { en: 'Knockback at an edge', fr: 'Coup violent en bordure' },
      text: {
        en: 'Knockback cannot put a hero on a space that would reveal a zone.',
        fr: 'Un Coup violent ne peut pas placer un héros sur une case qui lui ferait explorer une zone.',
      },
    },
    {
      id: 'V8.8',
      title: { en: 'Wanderers outdoors', fr: 'Monstres errants en extérieur' },
      text: {
        en: 'Wandering monsters arrive as they do indoors (V2.3).',
        fr: 'Les monstres errants arrivent comme en intérieur (V2.3).',
      },
    },
  ],
};
