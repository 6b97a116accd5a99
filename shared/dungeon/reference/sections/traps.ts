import type { RuleSection } from '../../../core/rule.ts';

export const traps: RuleSection = {
  id: 'traps',
  title: { en: 'Traps', fr: 'Les pièges' },
  rules: [
    {
      id: 'V5.1',
      title: { en: 'Spiked pit', fr: 'Fosse à pointes' },
      text: {
        en: 'The hero rolls a power die. On a blank, the hero steps for free to a free adjacent space of choice. Otherwise the hero falls in and takes 2 wounds, ignoring armour. The trap leaves a pit. Monsters never spring it.',
        fr: 'Le héros lance un dé de pouvoir. Sur un blanc, il se place gratuitement sur la case libre voisine de son choix. Sinon il tombe et subit 2 blessures, qui ignorent l’armure. Le piège laisse une fosse. Les monstres ne le déclenchent jamais.',
      },
    },
    {
      id: 'V5.2',
      title: { en: 'Cave-in', fr: 'Éboulement' },
      text: {
        en: 'The hero rolls 4 power dice and takes 4 wounds, less 1 per surge, ignoring armour. The overlord then moves the hero to a free adjacent space, at no cost. The trap leaves rubble. Monsters never spring it.',
        fr: 'Le héros lance 4 dés de pouvoir et subit 4 blessures, moins 1 par éclair, qui ignorent l’armure. Le Seigneur le déplace ensuite, sans frais, sur une case libre voisine. Le piège laisse des gravats. Les monstres ne le déclenchent jamais.',
      },
    },
    {
      id: 'V5.3',
      title: { en: 'Crossing a detected trap', fr: 'Franchir un piège détecté' },
      text: {
        en: 'A detected spiked pit or cave-in goes off behind the hero who leaves its space, and hurts no one. A hero who chooses to stop on it suffers it in full.',
        fr: 'Une fosse à pointes ou un éboulement détecté se déclenche derrière le héros qui quitte sa case, sans blesser personne. Un héros qui choisit d’y stationner en subit tous les effets.',
      },
      ruling: {
        en: 'A hero who is grabbed there on the way, or put there by force, did not choose to stop. The trap stays set until that hero leaves.',
        fr: 'Un héros agrippé là en chemin, ou placé là de force, n’a pas choisi de s’y arrêter. Le piège reste armé jusqu’à son départ.',
      },
    },
    {
      id: 'V5.4',
      title: { en: 'Lava', fr: 'La lave' },
      text: {
        en: 'Each lava space entered deals 1 wound, ignoring armour, and gives 1 burn token. So does a turn spent on it without moving. Lava is a trap, which a scenario may hide or lay in plain view, and its wounds are a trap’s either way (V6.7, V7.8). It can be jumped like a pit.',
        fr: 'Chaque case de lave où l’on entre inflige 1 blessure, qui ignore l’armure, et 1 marqueur brûlure. Un tour passé dessus sans bouger fait de même. La lave est un piège, que le scénario cache ou laisse en vue, et ses blessures sont toujours celles d’un piège (V6.7, V7.8). Elle se saute comme une fosse.',
      },
      ruling: {
        en: 'A jump costs 3 movement points per lava space, plus the landing. A figure that is forced onto lava burns too. Hidden lava appears whole once it is found, or any figure that does not soar enters it, which stops that move.',
        fr: 'Un saut coûte 3 points de mouvement par case de lave, plus l’atterrissage. Une figurine poussée dans la lave brûle aussi. La lave cachée apparaît en entier dès qu’on la détecte, ou qu’une figurine y entre sans planer, ce qui interrompt son déplacement.',
      },
      unconfirmed: {
        en: 'That lava can be jumped.',
        fr: 'Que la lave se saute.',
      },
    },
    {
      id: 'V5.5',
      title: { en: 'Boulders', fr: 'Les boulets' },
      text: {
        en: 'Boulders (B4.8) roll at the end of the overlord’s turn. A hero who is run over is left with 1 life.',
        fr: 'Les boulets (B4.8) se déplacent à la fin du tour du Seigneur. Un héros écrasé perd toute sa vie sauf 1 point.',
      },
      ruling: {
        en: 'That hero is set off the boulder’s path, on a harmless space if one is as near, and an unconscious one stays at 0. Corbin too is left with 1.',
        fr: 'Ce héros est écarté de la trajectoire du boulet, sur une case sans danger s’il en est une aussi proche, et un héros évanoui reste à 0. Corbin aussi reste à 1.',
      },
    },
    {
      id: 'V5.6',
      title: { en: 'Blades', fr: 'Les scies' },
      text: {
        en: 'Blades deal 1 wound, ignoring armour, and give 1 bleed token to a figure that enters one of their spaces. They start as soon as any figure does so, or a hero detects them.',
        fr: 'Les scies infligent 1 blessure, qui ignore l’armure, et 1 marqueur saignement à la figurine qui entre sur une de leurs cases. Elles se déclenchent dès qu’une figurine y entre, ou dès qu’un héros les détecte.',
      },
      ruling: {
        en: 'Setting them off stops that move. Fliers are unhurt, and soaring monsters set off nothing.',
        fr: 'Les déclencher interrompt le déplacement. Les figurines volantes n’en souffrent pas, et les monstres qui planent ne déclenchent rien.',
      },
      unconfirmed: {
        en: 'That no roll avoids them.',
        fr: 'Qu’aucun jet ne permet de les éviter.',
      },
    },
  ],
};
