export const general = {
  title: 'La variante\u00a0: règles générales',
  rules: {
    'V1.1': {
      title: 'Ce que la variante abandonne',
      text: 'Le Seigneur n’a pas de cartes, les héros pas de cartes de capacités, et il n’y a ni glyphes ni points de conquête à gagner. On ne retourne en ville qu’entre deux donjons.',
    },
    'V1.2': {
      title: 'Fatigue et déplacement',
      text: 'À chaque tour, un héros ne change qu’un point de fatigue en mouvement, ou deux s’il a déclaré Courir.',
    },
    'V1.3': {
      title: 'Potions de vitalité',
      text: 'La fatigue revient quand le tour se termine, et non au moment où l’on boit.',
    },
    'V1.4': {
      title: 'Potions de soins',
      text: 'Une potion de soins rend 3, 4 ou 5 points de vie, selon que le niveau est cuivre, argent ou or.',
    },
    'V1.5': {
      title: 'Des pièges fixés d’avance',
      text: 'C’est le scénario qui place chaque piège. Le Seigneur n’en ajoute aucun.',
    },
    'V1.6': {
      title: 'Des exploits distribués une fois',
      text: 'Les cartes d’exploit sont données en début de donjon, et on n’en pioche plus ensuite.',
    },
    'V1.7': {
      title: 'Héros évanouis',
      text: 'À 0 point de vie, un héros tombe évanoui et reste sur le plateau. On voit et on passe à travers sa case, mais personne ne peut y stationner.',
      ruling:
        'Un héros qui tombe perd son ordre et ses marqueurs, sauf les malédictions, et ne subit plus rien. Les clés appartiennent à l’équipe. Le Seigneur gagne quand tous les héros sont à terre, ou quand ils battent en retraite.',
    },
    'V1.8': {
      title: 'De l’or à la place d’un objet',
      text: 'À l’ouverture d’un coffre, chaque héros peut renoncer à l’objet pioché et prendre sa valeur en or.',
      ruling: 'La valeur en or est le prix de revente (V10.3).',
    },
  },
};
