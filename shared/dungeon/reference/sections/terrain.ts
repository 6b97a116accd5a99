import type { RuleSection } from '../../../core/rule.ts';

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
    {
      id: 'B4.4',
      title: { en: 'Mud and trees', fr: 'Boue et arbres' },
      text: {
        en: 'Entering mud or a tree costs 2 movement points. A tree blocks sight, and a figure in it has Shadowcloak. A large monster is slowed by mud only when its whole base is in it, and one tree space is enough to hide it.',
        fr: 'Entrer dans la boue ou sous un arbre coûte 2 points de mouvement. Un arbre bloque la vue, et la figurine qui s’y tient a Camouflage. Un grand monstre n’est ralenti par la boue que si tout son socle y est, et une seule case d’arbre suffit à le cacher.',
      },
    },
    {
      id: 'B4.5',
      title: { en: 'Ice', fr: 'La glace' },
      text: {
        en: 'A figure rolls a power die for each ice space that it enters, and a surge ends its turn. Ice can be jumped like a pit. Fly and Tread Ice ignore it.',
        fr: 'Une figurine lance un dé de pouvoir à chaque case de glace où elle entre, et un éclair met fin à son tour. La glace se saute comme une fosse. Vol et Pied sûr l’ignorent.',
      },
      ruling: {
        en: 'A jump costs 3 movement points per ice space, plus the landing. A figure moved by force rolls nothing.',
        fr: 'Un saut coûte 3 points de mouvement par case de glace, plus l’atterrissage. Une figurine déplacée de force ne lance rien.',
      },
    },
    {
      id: 'B4.6',
      title: { en: 'Mist', fr: 'La brume' },
      text: {
        en: 'Mist blocks sight but not movement. A figure in it sees only adjacent spaces, and is seen only from them. It is terrain, unlike the fog tokens that mark what is unexplored (V3.2).',
        fr: 'La brume bloque la vue, mais pas le mouvement. Une figurine qui s’y trouve ne voit que les cases adjacentes, et n’est vue que depuis celles-ci. C’est un terrain, à la différence des jetons de brouillard qui marquent l’inexploré (V3.2).',
      },
    },
    {
      id: 'B4.7',
      title: { en: 'Dart fields', fr: 'Champs de fléchettes' },
      text: {
        en: 'A figure rolls a power die for each step into a dart field. Unless it shows an enhancement, the figure takes 1 wound, ignoring armour, and a daze token. A large monster is at risk if any part of it is in the field.',
        fr: 'Une figurine lance un dé de pouvoir à chaque pas dans un champ de fléchettes. Sauf sur une augmentation, elle subit 1 blessure, qui ignore l’armure, et reçoit un marqueur hébétement. Un grand monstre est exposé dès qu’une partie de son socle y est.',
      },
      ruling: {
        en: 'Any figure sets off a hidden field, which stops that move. Fliers are unhurt.',
        fr: 'Toute figurine déclenche un champ caché, ce qui interrompt son déplacement. Celles qui volent n’en souffrent pas.',
      },
      unconfirmed: {
        en: 'The roll and its effect.',
        fr: 'Le jet et son effet.',
      },
    },
    {
      id: 'B4.8',
      title: { en: 'Boulders and ramps', fr: 'Boulets et rampes' },
      text: {
        en: 'A boulder is 2 spaces wide and blocks like a wall. Each round it rolls straight on by the range shown on a red and a yellow die, and ramps turn it. It kills the monsters that it runs over, crushes heroes (V5.5) and clears rubble, but passes over figures in a pit. A wall, a closed door or another boulder destroys it. So does a pit that holds all of it, which crushes whoever is beneath.',
        fr: 'Un boulet fait 2 cases de large et bloque comme un mur. À chaque tour, il roule tout droit de la portée indiquée par un dé rouge et un dé jaune, et les rampes le font tourner. Il tue les monstres qu’il écrase, broie les héros (V5.5) et déblaie les gravats, mais passe au-dessus des figurines dans une fosse. Un mur, une porte fermée ou un autre boulet le détruit. De même pour une fosse qui le contient tout entier, où il écrase ce qui se trouve dessous.',
      },
      ruling: {
        en: 'It rolls once it is revealed, or when the scenario starts it. An X counts 0. Soaring monsters escape it.',
        fr: 'Il roule dès qu’il est révélé, ou quand le scénario le lance. Un X compte pour 0. Les monstres qui planent lui échappent.',
      },
      unconfirmed: {
        en: 'The boulder’s size.',
        fr: 'La taille du boulet.',
      },
    },
    {
      id: 'B4.9',
      title: { en: 'Crushing walls', fr: 'Murs écraseurs' },
      text: {
        en: 'A crushing wall advances 1 space as the overlord’s turn starts. It pushes figures ahead of it for 1 wound, and kills any that it pins against a wall or a closed door. It clears rubble, passes over pits, and is removed when it reaches a wall or a closed door.',
        fr: 'Un mur écraseur avance de 1 case au début du tour du Seigneur. Il pousse les figurines en leur infligeant 1 blessure, et tue celles qu’il coince contre un mur ou une porte fermée. Il déblaie les gravats, passe au-dessus des fosses, et disparaît en atteignant un mur ou une porte fermée.',
      },
      ruling: {
        en: 'It starts when it is detected, or when a hero steps in its way on its tile. A pinned hero falls unconscious. Figures in a pit and soaring monsters escape it.',
        fr: 'Il se met en marche quand il est détecté, ou quand un héros entre sur sa trajectoire, sur sa dalle. Un héros coincé tombe évanoui. Les figurines dans une fosse et les monstres qui planent lui échappent.',
      },
    },
  ],
};
