export const town = {
  title: 'En ville',
  rules: {
    'V10.1': {
      title: 'Le magasin',
      text: 'Le magasin vend les objets de base au prix indiqué sur leur carte. Les trésors ne se trouvent que dans les donjons.',
    },
    'V10.2': {
      title: 'Le prix des potions',
      text: 'Les potions de vitalité, de pouvoir, d’invulnérabilité et d’invisibilité coûtent 50 pièces, celles de soins 75.',
    },
    'V10.3': {
      title: 'Prix de revente',
      text: 'Un trésor vaut 250 pièces au niveau cuivre, 500 au niveau argent et 750 au niveau or. Un objet de base vaut la moitié de son prix, arrondie en faveur du héros.',
      ruling:
        'On arrondit au multiple de 25 supérieur, la plus petite pièce. Un objet ne se revend jamais plus cher que son prix.',
    },
    'V10.4': {
      title: 'L’entraînement',
      text: 'Un dé noir de plus en combat, en tir ou en magie coûte 500 pièces. Changer un dé noir en argent en coûte 750, et un dé argent en or 1000. L’argent compte double et l’or triple.',
      ruling: 'Un héros a au plus 5 dés par type d’attaque.',
    },
    'V10.5': {
      title: 'Les échanges',
      text: 'Les héros peuvent échanger des objets, dans les donjons comme en dehors.',
      ruling:
        'Les pièces ne se donnent pas. En ville, un paquetage peut déborder, mais doit revenir à 3 objets avant le départ.',
    },
    'V10.6': {
      title: 'Le niveau requis par un objet',
      text: 'Il faut être de niveau 3 pour s’équiper d’un objet argent, et de niveau 5 pour un objet or.',
    },
  },
};
