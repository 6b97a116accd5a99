export const threat = {
  title: 'Threat',
  rules: {
    'V2.1': {
      title: 'Threat each turn',
      text: 'Each turn the overlord gains 1 threat per hero. Add 1 for each point by which the party’s conquest value is above 3 a hero, and take 1 off for each point below. Two heroes worth 4 each give 4 threat.',
      ruling: 'The gain is never below 0. Unconscious heroes count, unless the table setting says not.',
    },
    'V2.2': {
      title: 'Threat from surges',
      text: 'Every two surges in a monster’s attack give the overlord 1 threat. An odd surge is lost. With Dark Prayer, each surge gives 1 instead.',
      ruling: 'Surges give threat even on a miss. Those spent on Fear or Bash give none.',
    },
    'V2.3': {
      title: 'Wandering monsters',
      text: 'At 12 threat the overlord has no choice: 12 are spent at once, and a wandering monster appears at the dungeon’s start, if a figure is free. It may act straight away.',
      ruling:
        'The overlord picks from the scenario’s kinds. In mid-attack, the monster arrives when that attack ends. Arrivals come one at a time, and each acts once that turn. The overlord may play other monsters first, and neither the newcomer nor the monster that it interrupted loses its turn. With no figure or no room, the threat waits for the overlord’s next turn.',
      unconfirmed:
        'The number of figures, normal and master: 6 and 3 for beastmen, skeletons and spiders; 4 and 2 for other small kinds and hounds; 2 and 1 for large ones; 1 and 1 for giants, demons and dragons.',
    },
    'V2.4': {
      title: 'A room needs the figure',
      text: 'If a newly revealed room needs a figure that a wandering monster is using, the wanderer vanishes and the room gets the figure.',
      ruling:
        'The overlord picks which wanderer, and the figure arrives unhurt. A room’s own monsters and ambushers always appear, even past the number of figures.',
    },
    'V2.5': {
      title: 'The boss aims',
      text: 'The overlord may pay 4 threat to give Aim to one attack of a final boss.',
      ruling: 'It is bought before the roll.',
    },
    'V2.6': {
      title: 'The boss dodges',
      text: 'The overlord may pay 4 threat to have a final boss dodge one attack.',
      ruling:
        'It is bought before the roll, against a hero’s attack. If that attack also catches a dodging hero, there is still a single re-roll, and the overlord who has paid picks its dice. It is not offered if the hero’s dodge has already cancelled an aim.',
    },
  },
};
