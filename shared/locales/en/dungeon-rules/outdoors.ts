export const outdoors = {
  title: 'Outdoors',
  rules: {
    'V8.1': {
      title: 'Ambushes',
      text: 'Outdoors, a trap is an ambush by a monster that the scenario names. When a hero comes adjacent to an undetected one, the monster appears next to the trap and activates at once.',
      ruling:
        'The hero’s move halts and keeps its points. The overlord picks the space, and the hero’s turn then goes on. Only traps in explored zones count.',
    },
    'V8.2': {
      title: 'Detecting an ambush',
      text: 'A search for traps resolves when the heroes’ turn starts. The searcher places each ambusher found on a space next to its trap, and the heroes act before it does.',
      ruling: 'Other orders still resolve as the hero’s own turn starts.',
    },
    'V8.3': {
      title: 'Zones',
      text: 'The ground is divided into zones of 6 by 6 spaces. A hero who ends movement on a zone’s edge reveals the zone beyond it. Sight reveals nothing.',
      ruling:
        'Movement ends when the points run out, when the turn ends, or when the player chooses to stop and look, which gives up the rest. Only the starting zone is revealed at set-up, and a hero reveals at most one zone a turn. Ending a turn on an edge reveals a zone even without moving.',
    },
    'V8.4': {
      title: 'On a corner',
      text: 'On a corner with two unexplored neighbours, the hero picks which zone is revealed.',
    },
    'V8.5': {
      title: 'No diagonal exploring',
      text: 'A zone is never revealed across a corner, though figures may move diagonally between explored zones.',
    },
    'V8.6': { title: 'Fog over the zones', text: 'Fog tokens mark the zones that are left to explore.' },
    'V8.7': {
      title: 'Knockback at an edge',
      text: 'Knockback cannot put a hero on a space that would reveal a zone.',
    },
    'V8.8': { title: 'Wanderers outdoors', text: 'Wandering monsters arrive as they do indoors (V2.3).' },
  },
};
