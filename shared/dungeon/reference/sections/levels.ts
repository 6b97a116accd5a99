import type { RuleSection } from '../../../content/rule-book.ts';

export const levels: RuleSection = {
  id: 'levels',
  title: { en: 'Levels and treasure', fr: 'Niveaux et trésors' },
  rules: [
    {
      id: 'V9.2',
      title: { en: 'Monster levels', fr: 'Niveau des monstres' },
      text: {
        en: 'Monsters and treasure are copper at levels 1 and 2, silver at 3 and 4, and gold at 5 and 6. At even levels, monsters have the armour of the next tier. Their life is the copper card’s times 2 at levels 1 and 2, times 3 at 3 and 4, and times 4 at 5 and 6. Spiders have twice that.',
        fr: 'Monstres et trésors sont cuivre aux niveaux 1 et 2, argent aux niveaux 3 et 4, or aux niveaux 5 et 6. Aux niveaux pairs, les monstres ont l’armure du rang suivant. Leur vie est celle de la carte cuivre multipliée par 2 aux niveaux 1 et 2, par 3 aux niveaux 3 et 4, par 4 aux niveaux 5 et 6. Les araignées en ont le double.',
      },
      ruling: {
        en: 'A master’s extra life is added before any multiplier. Where the content has no treasure of the level’s tier, chests give the best tier below.',
        fr: 'La vie supplémentaire d’un maître s’ajoute avant toute multiplication. Si le contenu n’a aucun trésor du niveau en cours, les coffres donnent ceux du meilleur niveau inférieur.',
      },
    },
    {
      id: 'V9.4',
      title: { en: 'A dungeon’s treasure', fr: 'Les trésors d’un donjon' },
      text: {
        en: 'A dungeon has three gold piles and two chests. A pile gives every hero 100 coins, and a chest gives every hero one item of the tier.',
        fr: 'Un donjon compte trois tas d’or et deux coffres. Un tas donne 100 pièces à chaque héros, et un coffre un objet du niveau en cours à chacun.',
      },
    },
    {
      id: 'V10.3',
      title: { en: 'Resale prices', fr: 'Prix de revente' },
      text: {
        en: 'A treasure is worth 250 coins at copper, 500 at silver and 750 at gold. A basic item is worth half its price, rounded up.',
        fr: 'Un trésor vaut 250 pièces au niveau cuivre, 500 au niveau argent et 750 au niveau or. Un objet de base vaut la moitié de son prix, arrondie en faveur du héros.',
      },
      ruling: {
        en: 'Prices are rounded to the next 25, the smallest coin.',
        fr: 'On arrondit au multiple de 25 supérieur, la plus petite pièce.',
      },
    },
  ],
};
