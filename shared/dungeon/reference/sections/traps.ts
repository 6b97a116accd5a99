import type { RuleSection } from '../../../content/rule-book.ts';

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
    },
  ],
};
