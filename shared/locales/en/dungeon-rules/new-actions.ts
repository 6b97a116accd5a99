export const newActions = {
  title: 'New actions',
  rules: {
    'V4.1': {
      title: 'Reviving a hero',
      text: 'As a prolonged action, a hero makes an adjacent unconscious hero drink a healing potion. The order is placed with Ready, and resolves as the helper’s next turn starts. Nothing else revives a hero.',
      ruling:
        'There is no roll, and the hero wakes with the potion’s life. The two must be adjacent when the order resolves, and the potion may come from either.',
    },
    'V4.2': {
      title: 'Searching for traps',
      text: 'This prolonged action resolves as the hero’s next turn starts. It finds, with no roll, every trap in line of sight within 5 explored spaces. Outdoors it resolves sooner (V8.2).',
      ruling: 'A diagonal counts 1. The search is made from where the hero stands when it resolves.',
    },
    'V4.3': {
      title: 'Searching for secret passages',
      text: 'This works like a search for traps, and finds every secret door within the same 5 spaces, counted to the space in front of the door. Walking past a secret door finds nothing.',
    },
    'V4.4': {
      title: 'An interrupted search',
      text: 'A hero who is wounded before a search resolves loses it, like any order but Dodge.',
    },
    'V4.5': {
      title: 'Aiming past a figure',
      text: 'An aimed attack may ignore one figure that blocks its line of sight. It keeps its re-roll.',
    },
    'V4.6': {
      title: 'Freeing a friend from a web',
      text: 'A hero may use an action to free an adjacent ally from a web. The roll uses the helper’s abilities.',
      ruling:
        'It replaces one attack. For self or ally, a hero rolls one power die per web token and one per die of melee trait. Each surge removes a token.',
    },
  },
};
