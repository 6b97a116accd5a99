export const campaign = {
  title: 'The campaign',
  rules: {
    'V9.1': {
      title: 'Lasting heroes',
      text: 'Two to four heroes play, and keep their gear from game to game. A new hero has 300 coins.',
      ruling:
        'A hero is in one unfinished game at a time, and the halt in an epic adventure counts as one. A party holds each hero’s sheet once.',
    },
    'V9.2': {
      title: 'Levels, advances and rewards',
      text: 'A campaign is six scenarios, one for each level. Before each, every hero is paid an advance: 100 coins at levels 1 and 2, 200 at 3 and 4, and 300 at 5 and 6. After a win, each hero still standing is rewarded: 200 at levels 1 and 2, 300 at 3 and 4, 400 at 5, and glory at 6.\nMonsters and treasure are copper at levels 1 and 2, silver at 3 and 4, and gold at 5 and 6. At even levels, monsters have the armour of the next tier. Their life is twice the copper card’s at level 1, the silver card’s at 2, the gold card’s at 3 and 4, and the diamond card’s at 5 and 6. Spiders have twice that. A master has 1 more life than a normal monster on each card, so a master beastman has 10, 9, 13, 13, 17 and 17.',
      ruling:
        'Where the content has no treasure of the level’s tier, chests give the best tier below. The advance and the reward follow each hero’s own level. The advance is paid as the hero reaches town alive, so never towards a resurrection.',
      unconfirmed:
        'Every monster’s life, armour, speed and dice, which come from fan-made cards that were not checked against printed ones.',
    },
    'V9.3': {
      title: 'No reward for the fallen',
      text: 'A hero who fell and was not revived gets no reward, even after paying to come back.',
    },
    'V9.4': {
      title: 'A dungeon’s treasure',
      text: 'A dungeon has three gold piles and two chests. A pile gives every hero 100 coins, and a chest gives every hero one item of the tier.',
    },
    'V9.5': {
      title: 'Gaining a level',
      text: 'A hero gains a level for each scenario played, won or lost.',
      ruling: 'The story goes on after a loss, and levels stop at 6.',
    },
    'V9.6': {
      title: 'Teaming up',
      text: 'Heroes may team up if their levels differ by at most 1. Monsters and treasure follow the highest.',
    },
    'V9.7': {
      title: 'Mixed levels',
      text: 'As an option, heroes of any levels may team up, and play at their average level.',
      ruling: 'It is rounded to the nearest, halves up. With the option on, the average is always used.',
    },
    'V9.8': {
      title: 'Resurrection',
      text: 'After the scenario, a fallen hero pays 100 coins per point of conquest value to come back, and may sell items and power dice to do so.',
      ruling:
        'The printed value counts. Until the price is paid the hero may only sell and receive items, and one who can pay must. Dice, printed ones too, are sold only while coins are short: 250 for a black one, 625 for silver and 1125 for gold. If the price is not met, the hero’s gear is lost, and the player starts a new hero at the party’s lowest level, that hero’s included, with the advances up to it.',
    },
    'V9.9': {
      title: 'Epic adventures',
      text: 'An epic adventure is two scenarios with no town between. Heroes start the first with double life.',
      ruling:
        'Their maximum is doubled for both. Each half counts as a scenario, with its level, advance and reward.',
    },
    'V9.10': {
      title: 'Between the two halves',
      text: 'Heroes keep their state but lose their lingering tokens. They may buy power dice, but no potions.',
      ruling:
        'Life and fatigue carry over, and so does a potion that was drunk and is still to act. Heroes may swap, equip and drop items, but neither buy nor sell them. A fallen hero starts the second half unconscious, and nobody pays to come back before the end. Losing the first half ends the adventure.',
    },
  },
};
