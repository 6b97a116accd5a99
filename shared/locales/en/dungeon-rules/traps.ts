export const traps = {
  title: 'Traps',
  rules: {
    'V5.1': {
      title: 'Spiked pit',
      text: 'The hero rolls a power die. On a blank, the hero steps for free to a free adjacent space of choice. Otherwise the hero falls in and takes 2 wounds, ignoring armour. The trap leaves a pit. Monsters never spring it.',
    },
    'V5.2': {
      title: 'Cave-in',
      text: 'The hero rolls 4 power dice and takes 4 wounds, less 1 per surge, ignoring armour. The overlord then moves the hero to a free adjacent space, at no cost. The trap leaves rubble. Monsters never spring it.',
    },
    'V5.3': {
      title: 'Crossing a detected trap',
      text: 'A detected spiked pit or cave-in goes off behind the hero who leaves its space, and hurts no one. A hero who chooses to stop on it suffers it in full.',
      ruling:
        'A hero who is grabbed there on the way, or put there by force, did not choose to stop. The trap stays set until that hero leaves.',
    },
    'V5.4': {
      title: 'Lava',
      text: 'Each lava space entered deals 1 wound, ignoring armour, and gives 1 burn token. So does a turn spent on it without moving. Lava is a trap, which a scenario may hide or lay in plain view, and its wounds are a trap’s either way (V6.7, V7.8). It can be jumped like a pit.',
      ruling:
        'A jump costs 3 movement points per lava space, plus the landing. A figure that is forced onto lava burns too. Hidden lava appears whole once it is found, or any figure that does not soar enters it, which stops that move.',
      unconfirmed: 'That lava can be jumped.',
    },
    'V5.5': {
      title: 'Boulders',
      text: 'Boulders (B4.8) roll at the end of the overlord’s turn. A hero who is run over is left with 1 life.',
      ruling:
        'That hero is set off the boulder’s path, on a harmless space if one is as near, and an unconscious one stays at 0. Corbin too is left with 1.',
    },
    'V5.6': {
      title: 'Blades',
      text: 'Blades deal 1 wound, ignoring armour, and give 1 bleed token to a figure that enters one of their spaces. They start as soon as any figure does so, or a hero detects them.',
      ruling: 'Setting them off stops that move. Fliers are unhurt, and soaring monsters set off nothing.',
      unconfirmed: 'That no roll avoids them.',
    },
  },
};
