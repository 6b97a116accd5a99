import type { RuleSection } from '../../../core/rule.ts';

export const options: RuleSection = {
  id: 'options',
  title: { en: 'Options and open points', fr: 'Options et points ouverts' },
  rules: [
    {
      id: 'V6.18',
      title: { en: 'Friends block the way', fr: 'Les alliés bloquent le passage' },
      text: {
        en: 'As a table setting, figures may not pass through their own side.',
        fr: 'Par un réglage de la table, les figurines ne traversent plus celles de leur camp.',
      },
      ruling: {
        en: 'Fliers still pass, and an unconscious hero blocks nobody.',
        fr: 'Les figurines volantes passent toujours, et un héros évanoui ne bloque personne.',
      },
    },
    {
      id: 'V6.19',
      title: { en: 'Everyone grapples', fr: 'Tout le monde agrippe' },
      text: {
        en: 'As a table setting, every figure has Grapple 1 (V6.12), and those that already had it hold one figure more.',
        fr: 'Par un réglage de la table, toutes les figurines ont Agripper 1 (V6.12), et celles qui l’avaient déjà en agrippent une de plus.',
      },
      ruling: {
        en: 'Holds may be mutual. This option’s hold forbids only leaving the space. A soaring figure neither holds nor is held by it.',
        fr: 'Les prises peuvent être mutuelles. Celle de cette option interdit seulement de quitter sa case. Une figurine qui plane n’agrippe pas et n’est pas agrippée.',
      },
    },
    {
      id: 'V6.20',
      title: { en: 'Points left open', fr: 'Points laissés ouverts' },
      text: {
        en: 'The variant is silent on a few points of the base game. They are settled here.',
        fr: 'La variante ne dit rien de quelques points du jeu de base. Ils sont tranchés ici.',
      },
      ruling: {
        en: 'A master monster still pays 50 coins, to its killer, and so does a boss. Fatigue buys black dice and upgrades none. A power potion fills the attack up to five power dice. Aim and Dodge re-rolls come before dice bought with fatigue. Breath is a cone 8 spaces long, and 1, 3, then 5 wide. Bolt is a line 8 long and 2 wide. The feat that cancels a trap card cancels a trap sprung within 3 spaces. It removes the trap, and works on an ambush too.',
        fr: 'Un maître rapporte toujours 50 pièces, à celui qui le tue, tout comme un boss. La fatigue achète des dés noirs et n’en améliore aucun. Une potion de pouvoir complète l’attaque à cinq dés de pouvoir. Les relances de Viser et d’Esquive précèdent les dés achetés avec la fatigue. Le Souffle est un cône de 8 cases de long, large de 1, 3, puis 5 cases. La Foudre est une ligne de 8 cases sur 2. L’exploit qui annule une carte piège annule un piège déclenché à 3 cases ou moins. Il retire le piège, et agit aussi sur une embuscade.',
      },
      unconfirmed: {
        en: 'The shapes of the Breath and Bolt templates.',
        fr: 'La forme des gabarits de Souffle et de Foudre.',
      },
    },
  ],
};
