import type { RuleSection } from '../../../core/rule.ts';

export const town: RuleSection = {
  id: 'town',
  title: { en: 'In town', fr: 'En ville' },
  rules: [
    {
      id: 'V10.1',
      title: { en: 'The shop', fr: 'Le magasin' },
      text: {
        en: 'The shop sells basic items at their printed price. Treasures are only found in dungeons.',
        fr: 'Le magasin vend les objets de base au prix indiqué sur leur carte. Les trésors ne se trouvent que dans les donjons.',
      },
    },
    {
      id: 'V10.2',
      title: { en: 'The price of potions', fr: 'Le prix des potions' },
      text: {
        en: 'Vitality, power, invulnerability and invisibility potions cost 50 coins, and healing potions 75.',
        fr: 'Les potions de vitalité, de pouvoir, d’invulnérabilité et d’invisibilité coûtent 50 pièces, celles de soins 75.',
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
        en: 'Prices are rounded to the next 25, the smallest coin. An item never sells for more than its price.',
        fr: 'On arrondit au multiple de 25 supérieur, la plus petite pièce. Un objet ne se revend jamais plus cher que son prix.',
      },
    },
    {
      id: 'V10.4',
      title: { en: 'Training', fr: 'L’entraînement' },
      text: {
        en: 'A new black die in melee, ranged or magic costs 500 coins. Turning a black die into silver costs 750, and silver into gold 1000. Silver counts double and gold triple.',
        fr: 'Un dé noir de plus en combat, en tir ou en magie coûte 500 pièces. Changer un dé noir en argent en coûte 750, et un dé argent en or 1000. L’argent compte double et l’or triple.',
      },
      ruling: {
        en: 'A hero has at most 5 dice for each type of attack.',
        fr: 'Un héros a au plus 5 dés par type d’attaque.',
      },
    },
    {
      id: 'V10.5',
      title: { en: 'Swapping items', fr: 'Les échanges' },
      text: {
        en: 'Heroes may swap items, in dungeons and out of them.',
        fr: 'Les héros peuvent échanger des objets, dans les donjons comme en dehors.',
      },
      ruling: {
        en: 'Coins are not given. In town a pack may overflow, but must be down to 3 items before setting out.',
        fr: 'Les pièces ne se donnent pas. En ville, un paquetage peut déborder, mais doit revenir à 3 objets avant le départ.',
      },
    },
    {
      id: 'V10.6',
      title: { en: 'The level that an item needs', fr: 'Le niveau requis par un objet' },
      text: {
        en: 'A hero must be of level 3 to equip a silver item, and of level 5 for a gold one.',
        fr: 'Il faut être de niveau 3 pour s’équiper d’un objet argent, et de niveau 5 pour un objet or.',
      },
    },
  ],
};
