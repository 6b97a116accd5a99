import type { RuleSection } from '../../../content/rule-book.ts';

export const heroes: RuleSection = {
  id: 'heroes',
  title: { en: 'Heroes', fr: 'Les héros' },
  rules: [
    {
      id: 'V7.1',
      title: { en: 'Spiritspeaker Mok', fr: 'Mok le Spirite' },
      text: {
        en: 'With Mok in the party, the overlord gains 1 threat less each turn.',
        fr: 'Quand Mok est de l’équipe, le gain du Seigneur baisse d’un pion menace par tour.',
      },
    },
    {
      id: 'V7.2',
      title: { en: 'Mad Carthos', fr: 'Carthos le fou' },
      text: {
        en: 'His magic attacks deal 2 more damage at copper, 3 at silver and 4 at gold.',
        fr: 'Sa magie inflige 2, 3 ou 4 dégâts de plus, selon que le niveau est cuivre, argent ou or.',
      },
    },
    {
      id: 'V7.3',
      title: { en: 'Andira Runehand', fr: 'Andira main-unique' },
      text: {
        en: 'She has Pierce 2 at copper, 3 at silver and 4 at gold.',
        fr: 'Elle a Transpercer 2, 3 ou 4, selon que le niveau est cuivre, argent ou or.',
      },
      ruling: {
        en: 'It still works only with magic, against an adjacent enemy.',
        fr: 'Cela ne vaut toujours qu’en magie, contre un ennemi adjacent.',
      },
    },
    {
      id: 'V7.6',
      title: { en: 'Kirga', fr: 'Kirga' },
      text: {
        en: 'With Kirga in the party, a wandering monster comes at 15 threat, and costs 15.',
        fr: 'Quand Kirga est de l’équipe, un monstre errant arrive à 15 pions menace, et en coûte 15.',
      },
    },
    {
      id: 'V7.8',
      title: { en: 'Corbin', fr: 'Corbin' },
      text: {
        en: 'He takes 1 wound less, counted after every other reduction and conversion. A trap or an attack that wounds him still deals at least 1.',
        fr: 'Il subit 1 blessure de moins, comptée après toute autre diminution ou conversion. Un piège ou une attaque qui le blesse lui ôte tout de même au moins 1 point de vie.',
      },
    },
  ],
};
