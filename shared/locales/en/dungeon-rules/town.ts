export const town = {
  title: 'In town',
  rules: {
    'V10.1': {
      title: 'The shop',
      text: 'The shop sells basic items at their printed price. Treasures are only found in dungeons.',
    },
    'V10.2': {
      title: 'The price of potions',
      text: 'Vitality, power, invulnerability and invisibility potions cost 50 coins, and healing potions 75.',
    },
    'V10.3': {
      title: 'Resale prices',
      text: 'A treasure is worth 250 coins at copper, 500 at silver and 750 at gold. A basic item is worth half its price, rounded up.',
      ruling:
        'Prices are rounded to the next 25, the smallest coin. An item never sells for more than its price.',
    },
    'V10.4': {
      title: 'Training',
      text: 'A new black die in melee, ranged or magic costs 500 coins. Turning a black die into silver costs 750, and silver into gold 1000. Silver counts double and gold triple.',
      ruling: 'A hero has at most 5 dice for each type of attack.',
    },
    'V10.5': {
      title: 'Swapping items',
      text: 'Heroes may swap items, in dungeons and out of them.',
      ruling:
        'Coins are not given. In town a pack may overflow, but must be down to 3 items before setting out.',
    },
    'V10.6': {
      title: 'The level that an item needs',
      text: 'A hero must be of level 3 to equip a silver item, and of level 5 for a gold one.',
    },
  },
};
