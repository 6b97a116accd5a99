export const changedAbilities = {
  title: 'Compétences modifiées par la variante',
  rules: {
    'V6.6': {
      title: 'Saignement',
      text: 'Un marqueur saignement fait lancer le dé bleu contre un héros, et le dé blanc contre un monstre.',
      unconfirmed: 'Qu’un X compte pour 0.',
    },
    'V6.7': {
      title: 'Triche',
      text: 'Les pièges infligent 1 blessure de plus par monstre en jeu qui a Triche.',
      ruling:
        'Chaque monstre ajoute 1, quel que soit son rang. Cela vaut pour les fosses à pointes, les éboulements (avant les éclairs), la lave, les scies, les fléchettes et la poussée d’un mur écraseur.',
    },
    'V6.8': {
      title: 'Sangsue',
      text: 'Un héros qui n’a plus de fatigue à perdre subit 1 blessure de plus en tout, et non 1 par point manquant.',
      ruling:
        'Cette blessure fait partie du même coup : Corbin ne la réduit pas, et Mordrog n’en tire pas de fatigue en plus. Un monstre compte comme n’ayant pas de fatigue.',
    },
    'V6.9': {
      title: 'Immortel',
      text: 'Quand un monstre Immortel est tué, on lance un dé de pouvoir\u00a0: un éclair le relève avec toute sa vie. Il ne revient qu’une fois.',
    },
    'V6.10': {
      title: 'Malédictions et objets maudits',
      text: 'Chaque marqueur malédiction ajoute 1 à la valeur de conquête d’un héros, donc à la menace du Seigneur (V2.1). Chaque objet maudit qu’il possède, équipé ou non, fait de même. Un objet ne donne pas de marqueur : rien ne lève sa malédiction.',
    },
    'V6.11': {
      title: 'Engloutir',
      text: 'Un héros englouti quitte le plateau. À chaque tour, il lance 5 dés de pouvoir et perd 1 point de vie par augmentation, sans armure. À l’intérieur, il a une attaque par tour, avec une arme à une main ou à mains nues, et ne dépense pas de fatigue.',
      ruling:
        'Les dés se lancent au début du tour du héros. Leurs blessures comptent comme celles d’un piège pour Corbin (V7.8), mais Triche n’y ajoute rien. De l’intérieur, ses attaques ne touchent que le monstre, et ignorent la portée, la vue et Fantôme. Le héros ressort à 0 point de vie, ou quand le monstre quitte le jeu.',
    },
    'V6.12': {
      title: 'Agripper',
      text: 'Une figurine en agrippe une seule autre à la fois : la première qui passe à sa portée et n’est pas immunisée. Une figurine agrippée ne dépense aucun point de mouvement, mais peut être déplacée de force.',
      ruling:
        'Seuls les ennemis adjacents sont agrippés, et jamais sur une case où ils ne peuvent pas stationner. La prise cesse quand l’un des deux tombe, quand ils ne sont plus adjacents, ou quand celui qui tient lâche prise. Une figurine relâchée n’est pas reprise avant d’avoir quitté le contact.',
    },
    'V6.13': {
      title: 'Givre',
      text: 'Givre n’est plus utilisé : le maître elfe des profondeurs s’en passe.',
    },
    'V6.14': {
      title: 'Planer',
      text: 'Les héros peuvent passer sous un monstre qui plane, mais pas s’y arrêter. Le corps à corps ne l’atteint pas, et les attaques qu’il porte ou subit demandent 4 de portée en plus. Il peut piquer pour attaquer, et perd ces deux effets jusqu’à la fin de l’attaque. Il est insensible à Agripper.',
      ruling:
        'Tout monstre volant plane en extérieur, et ne fait que voler en intérieur. Celui qui combat au corps à corps pique toujours, les autres choisissent. Les 4 de portée ne s’ajoutent qu’une fois, même si les deux figurines planent.',
    },
    'V6.15': {
      title: 'Camouflage',
      text: 'Une figurine camouflée n’est atteinte que par un attaquant adjacent, ou par une Explosion dont le centre lui est adjacent. Elle ne bloque pas la ligne de vue.',
    },
    'V6.16': { title: 'Plans déjoués', text: 'Cet exploit fait perdre 4 pions menace au Seigneur.' },
    'V6.17': {
      title: 'Conjurer le mal',
      text: 'Sur tout résultat d’un dé de pouvoir autre qu’un éclair, cet exploit empêche l’apparition d’un monstre errant. Le Seigneur le paie tout de même.',
    },
  },
};
