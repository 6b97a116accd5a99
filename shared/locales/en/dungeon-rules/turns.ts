export const turns = {
  title: 'Dice and turns',
  rules: {
    'B1.1': {
      title: 'Dice',
      text: 'An attack rolls a red die in melee, a blue one at range or a white one for magic, and often green and yellow ones too. A face shows range, damage and surges; an X is a miss. Power dice show a blank, a surge or an enhancement, worth 1 range or 1 damage. Silver counts double and gold triple. An attack rolls at most 5 power dice.',
      unconfirmed: 'The silver and gold faces, and the use of a black die for rolls outside attacks.',
    },
    'B2.1': {
      title: 'The round',
      text: 'Each hero plays once, in an order that the heroes choose afresh every round. Then the overlord plays. A hero’s turn starts by readying shields, then resolving the waiting order, then the tokens (B5.2).',
      ruling: 'A hero can be put aside for another until an action is declared.',
    },
    'B2.2': {
      title: 'The four actions',
      text: 'A hero declares one action a turn. Advance gives movement points equal to speed, and one attack. Run gives twice the movement and no attack. Battle gives two attacks and no movement. Ready gives an order, and either the movement or one attack. Attacks and the order may come at any point of the move.',
    },
    'B2.3': {
      title: 'The overlord’s turn',
      text: 'The overlord gains threat, then activates each monster once. A monster has movement points equal to its speed and one attack, in any order.',
    },
    'B2.4': {
      title: 'Orders',
      text: 'The Ready action places one order: Aim, Dodge, Guard, Rest, a search, or reviving a friend. A hero holds one order at a time, and cannot swap it. A wound ends any order but Dodge.',
    },
    'B2.5': {
      title: 'Aim',
      text: 'In an aimed attack the hero may re-roll any dice once, even an X. The order lasts from turn to turn, until the hero attacks, moves, changes equipment or is wounded. Aim and Dodge cancel each other.',
      ruling: 'Aim is used by the hero’s next attack.',
    },
    'B2.6': {
      title: 'Dodge',
      text: 'Against every attack, the hero picks dice for the attacker to re-roll. An attack is re-rolled only once, however many targets dodge. The order lasts until the hero’s next turn starts, wounds or not.',
    },
    'B2.7': {
      title: 'Guard',
      text: 'The hero may interrupt the overlord’s turn to make one attack, after which the overlord carries on. The order ends when it is used, when the hero is wounded, or as the hero’s next turn starts. The hero chooses when to be asked: on first sight, before an attack, or at every step.',
      ruling:
        'The monster then finishes the move and the attack that it was given, if it still can. A hero still on guard gets a last call as the overlord’s turn ends. Fatigue may buy dice for the attack, unless the table setting says not.',
      unconfirmed: 'That fatigue may buy dice in a guard attack.',
    },
    'B2.8': {
      title: 'Rest',
      text: 'The hero regains all fatigue as the next turn starts, unless wounded first.',
      unconfirmed: 'The moment at which the fatigue returns.',
    },
    'B2.9': {
      title: 'Movement costs',
      text: 'It costs 1 movement point to step, take stairs, drink a potion or give an item to an adjacent hero. It costs 2 to open or close a door, open a chest, re-equip or climb out of a pit. Picking up and dropping are free. Monsters only move and work doors.',
    },
    'B2.10': {
      title: 'Doors and keys',
      text: 'A door is worked from any space next to it, diagonals included. Closed, it stops movement, sight and attacks. It cannot shut on a large monster, and monsters never open one onto the unexplored. A locked door needs its key, which serves the whole party; among monsters, only a boss can work it.',
      ruling: 'A closed portcullis stops movement and attacks, but not the sight that explores and searches.',
    },
    'B2.11': {
      title: 'Fatigue',
      text: 'During the hero’s own turn, 1 fatigue buys 1 movement point, even in Battle, up to the limit of V1.2. After an attack roll, 1 fatigue buys one more black die, one die at a time.',
    },
    'B2.12': {
      title: 'Equipment',
      text: 'A hero starts with 300 coins, and can equip two hands’ worth of items, one armour, two other items and three potions. The pack holds three more items, which have no effect there. Bare hands roll one red die. With two one-handed melee weapons, the idle one adds its off-hand bonus. An item just received may be equipped for free.',
      ruling:
        'Equipping is free until the action is declared. After that, 2 movement points buy one re-equipping.',
    },
    'B2.13': {
      title: 'Treasure',
      text: 'A chest is opened from its own space, for 2 movement points. Gold, keys and items on the floor cost nothing to pick up. A dropped item is lost. Coins are never handed from hero to hero.',
      ruling:
        'Tokens on the floor are picked up on entering their space. Treasures that are cashed or dropped go to a discard pile, which refills the deck. With none left, the hero takes the gold value.',
      unconfirmed: 'That a chest is opened from its own space.',
    },
    'B2.14': {
      title: 'The box’s treasures and relics',
      text: 'A table may draw from the printed game’s three decks, less the cards of V6.5. A cache gives its coins and its potion, and the hero draws again. Relics and dark relics are found only where a scenario places them, and have no price. A dropped relic stays on the map. A dark relic lies in a chest: the hero who opens it rolls a power die, and unless it is blank takes the relic in place of a treasure. It is equipped at once, and cannot be put away, dropped, given or sold.',
      ruling:
        'A relic is given up when the scenario in which it was found ends, but not halfway through an epic. A dark relic leaves play when its bearer falls or uses Remove Curse. A cache is drawn once in a game. An item of one use is used before the action is declared. A re-roll of one die is the attack’s only re-roll, and the Beastman Fetish serves in attacks alone. The Spirit Spear takes the three spaces that hold the most enemies and the fewest friends. The Pack of Holding holds 10 items. Boots of Iron leave a Run as short as an Advance. Fortuna’s Dice re-roll their bearer’s attack, and any other roll is left to the players.',
      unconfirmed:
        'The figures of the box’s treasures, its relics and its last 10 shop items, which a model read from fan-hosted pictures of the cards, and which were not checked against printed ones. The Bottle Imp’s speed and Aura, which come from a fan’s remake. Their French names are our own, and so are those of many heroes.',
    },
  },
};
