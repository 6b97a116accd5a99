import type { RuleSection } from '../../../core/rule.ts';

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
        en: 'So do shields, but only against attacks. An item that rolls covers any wounds: those of traps, lava, burns, bleeding, auras and Leech too. It does nothing for a hero who is crushed by a boulder or against a wall.',
        fr: 'Les boucliers aussi, mais seulement contre les attaques. Un objet à jet de dés couvre toutes les blessures, y compris celles des pièges, de la lave, des brûlures, du saignement, des auras et de Sangsue. Il ne peut rien pour un héros écrasé par un boulet ou contre un mur.',
      },
    },
    {
      id: 'V6.4',
      title: { en: 'Blinding Light', fr: 'Lumière aveuglante' },
      text: {
        en: 'It costs 200 coins. In place of its stun for two surges, it stuns by itself whenever the target loses life.',
        fr: 'Elle coûte 200 pièces. Au lieu d’étourdir contre deux éclairs, elle étourdit d’elle-même dès que la cible perd de la vie.',
      },
    },
    {
      id: 'V6.5',
      title: { en: 'Treasures taken out', fr: 'Trésors retirés' },
      text: {
        en: 'These leave the treasure decks, whichever pack holds them. Copper: Pacify, Ring of Quickness, Minor Healing. Silver: Elven Boots, Eyes of Thara, Greater Healing. Gold: Wishing Ring, Wings of Regiroth, Superior Healing. Relics: The Staff of Light, Touch of Death, Lodestone. They are known by their French names too.',
        fr: 'Ces objets quittent les piles de trésors, quel que soit le pack qui les contient. Cuivre : Pacification, Anneau de rapidité, Soins mineur. Argent : Bottes elfiques, Les Yeux de Thara, Soins Majeur. Or : Anneau de souhait, Ailes de Regiroth, Soins Supérieur. Reliques : Bâton de lumière, Toucher de la mort, Magnétite.',
      },
      ruling: {
        en: 'Oubliette’s own treasures neither heal nor add movement.',
        fr: 'Les trésors propres à Oubliette ne soignent pas et n’ajoutent pas de mouvement.',
      },
      unconfirmed: {
        en: 'The English names by which a pack’s copies are also recognised.',
        fr: 'Les noms anglais sous lesquels on reconnaît aussi ces objets dans un pack.',
      },
    },
  ],
};
