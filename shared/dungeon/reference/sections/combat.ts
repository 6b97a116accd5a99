import type { RuleSection } from '../../../content/rule-book.ts';

export const combat: RuleSection = {
  id: 'combat',
  title: { en: 'Combat', fr: 'Le combat' },
  rules: [
    {
      id: 'V6.1',
      title: { en: 'Damage steps', fr: 'Paliers de dégâts' },
      text: {
        en: 'A monster’s damage above a hero’s armour becomes wounds by steps: 1 gives 1 wound, 2 or 3 give 2, 4 to 6 give 3, 7 to 10 give 4, and more give 5. Heroes’ attacks and traps are not converted.',
        fr: 'Les dégâts d’un monstre au-dessus de l’armure d’un héros deviennent des blessures par paliers : 1 en donne 1 ; 2 ou 3 en donnent 2 ; de 4 à 6, 3 ; de 7 à 10, 4 ; au-delà, 5. Les attaques des héros et les pièges ne sont pas convertis.',
      },
    },
    {
      id: 'V6.2',
      title: { en: 'Easier steps', fr: 'Paliers plus faciles' },
      text: {
        en: 'A table setting softens the steps: 1 or 2 give 1 wound, 3 to 5 give 2, 6 to 9 give 3, 10 to 14 give 4, and more give 5.',
        fr: 'Un réglage de la table adoucit les paliers : 1 ou 2 donnent 1 blessure ; de 3 à 5, 2 ; de 6 à 9, 3 ; de 10 à 14, 4 ; au-delà, 5.',
      },
    },
    {
      id: 'V6.3',
      title: { en: 'Preventing wounds', fr: 'Prévenir les blessures' },
      text: {
        en: 'An item that prevents wounds with a die roll acts once damage has been converted.',
        fr: 'Un objet qui prévient des blessures par un jet de dés agit une fois les dégâts convertis.',
      },
      ruling: {
        en: 'So do shields.',
        fr: 'Les boucliers aussi.',
      },
    },
    {
      id: 'V6.9',
      title: { en: 'Undying', fr: 'Immortel' },
      text: {
        en: 'When an Undying monster is killed, a power die is rolled, and a surge brings it back with full life. It comes back only once.',
        fr: 'Quand un monstre Immortel est tué, on lance un dé de pouvoir : un éclair le relève avec toute sa vie. Il ne revient qu’une fois.',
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
        en: 'A master monster still pays 50 coins, to its killer, and so does a boss. Fatigue buys black dice and upgrades none. A power potion fills the attack up to five power dice. Aim and Dodge re-rolls come before dice bought with fatigue. Breath is a cone 8 spaces long, and 1, 3, then 5 wide.',
        fr: 'Un maître rapporte toujours 50 pièces, à celui qui le tue, tout comme un boss. La fatigue achète des dés noirs et n’en améliore aucun. Une potion de pouvoir complète l’attaque à cinq dés de pouvoir. Les relances de Viser et d’Esquive précèdent les dés achetés avec la fatigue. Le Souffle est un cône de 8 cases de long, large de 1, 3, puis 5 cases.',
      },
    },
  ],
};
