import type { RuleSection } from '../../../content/rule-book.ts';

export const terrain: RuleSection = {
  id: 'terrain',
  title: { en: 'Terrain', fr: 'Le terrain' },
  rules: [
    {
      id: 'B4.1',
      title: { en: 'Rubble and water', fr: 'Gravats et eau' },
      text: {
        en: 'Rubble blocks movement and sight. Water blocks movement only, and cannot be jumped. A flying figure crosses both, but stops on neither.',
        fr: 'Les gravats bloquent le mouvement et la vue. L’eau ne bloque que le mouvement, et ne se saute pas. Une figurine volante franchit les deux, sans pouvoir s’y arrêter.',
      },
    },
    {
      id: 'B4.2',
      title: { en: 'Pits', fr: 'Les fosses' },
      text: {
        en: 'Falling in deals 1 wound, ignoring armour. Climbing out to a free adjacent space costs 2 movement points. Pit spaces that touch form one pit, which is crossed at no further harm. From inside, a figure sees only that pit and the spaces next to itself; those outside see in as usual.',
        fr: 'Y tomber inflige 1 blessure, qui ignore l’armure. En sortir vers une case libre voisine coûte 2 points de mouvement. Des cases de fosse qui se touchent forment une seule fosse, qu’on parcourt sans autre mal. Du fond, on ne voit que cette fosse et les cases adjacentes ; du dehors, on y voit normalement.',
      },
      ruling: {
        en: 'A pit is jumped in a straight line, for 3 movement points per pit space and 1 to land.',
        fr: 'Une fosse se saute en ligne droite, pour 3 points de mouvement par case de fosse et 1 pour atterrir.',
      },
    },
    {
      id: 'B4.3',
      title: { en: 'Stairs', fr: 'Les escaliers' },
      text: {
        en: 'The two ends of a staircase count as adjacent, for movement and for attacks. From one end, a figure sees the other end and the spaces round it. From beside one end, it sees only the other end.',
        fr: 'Les deux extrémités d’un escalier sont adjacentes, pour le mouvement comme pour les attaques. Depuis l’une, on voit l’autre et les cases qui l’entourent. Depuis une case voisine de l’une, on ne voit que l’autre.',
      },
    },
  ],
};
