export const mainBoard = {
  title: 'Le plateau principal',
  rules: {
    'R3.1': {
      title: 'Les trois secteurs',
      text: 'L’anneau Extérieur compte 24 cases et l’anneau Médian 16, chacun avec 4 angles. Le chemin Intérieur en compte 8, et mène au centre.',
      unconfirmed: 'Le nombre de cases.',
    },
    'R3.2': {
      title: 'Cases',
      text: 'Une case porte des icônes Menace, un texte ou un encadré de déplacement. Celui-ci s’applique en y entrant, ou en y commençant son déplacement. Chaque paquet Menace privilégie les ennemis de sa couleur.',
      ruling: 'Les cases Extérieures ont 1 ou 2 icônes, et les Médianes 2 ou 3.',
    },
    'R3.3': {
      title: 'Boutiques et soins',
      text: 'Parmi les angles Extérieurs figurent une boutique de Pouvoirs (l’Oracle), une d’Équipement (l’Armurerie) et le Sanctuaire.',
      ruling:
        'Une carte Pouvoir coûte 2 Influence. L’Armurerie montre 3 cartes à leur prix imprimé. Un point de Vie coûte 1 Influence, jusqu’à 12 Vies.',
    },
    'R3.4': {
      title: 'Passer au secteur Médian',
      text: 'Le texte de chaque angle Extérieur mène au secteur Médian. Le passage met fin à l’Engagement, et la nouvelle case n’est pas résolue.',
      ruling:
        'Après le service de l’angle, payez 3 Influence ou réussissez un test de 8 dans l’attribut de votre choix, et arrivez sur l’angle Médian le plus proche.',
    },
    'R3.5': {
      title: 'Le secteur Médian',
      text: 'Il comprend une boutique de Pouvoirs, deux cases qui ôtent la Corruption, un portail, un encadré qui ramène à l’anneau Extérieur dans le sens voulu, et le Gardien, qui ne laisse entrer que le détenteur d’une relique.',
      ruling:
        'Les deux encadrés sont facultatifs et coûtent 1 point de mouvement ; les Némésis peuvent prendre celui qui ressort. Un test de Volonté de 8 ôte 1 carte Corruption par visite. Le portail mène à toute case Extérieure ou Médiane, sans la résoudre.',
    },
    'R3.6': {
      title: 'Le secteur Intérieur',
      text: 'Il n’a ni cartes Menace ni retour. Sa première case vous arrête, puis vous avance de 1, et de 1 de plus par condition remplie. Seul le texte de la case d’arrivée s’applique.',
      ruling:
        'Les conditions : payer 8 Influence, être de niveau 8, détenir 2 reliques. Les cases suivantes sont des tests de 10 à 14 qui coûtent de la Vie ou de la Corruption.',
    },
    'R3.7': {
      title: 'Le centre',
      text: 'Vous vous y arrêtez, et affrontez la confrontation du scénario en arrivant puis à chaque Engagement. Un scénario combattu comme un ennemi n’est jamais un trophée. Celui d’initiation se gagne en arrivant.',
    },
  },
};

export const solBoard = {
  title: 'Le système Sol',
  rules: {
    'R4.1': { title: 'Passages', text: 'Des passages relient Luna à l’Armurerie, et Titan à l’Oracle.' },
    'R4.2': {
      title: 'L’anneau',
      text: 'Sol est un anneau de 12 cases : Luna, Titan, 5 sur Mars et 5 sur Terra. On y trouve des icônes orange, et des textes qui accordent des affiliations.',
      ruling: 'L’ordre est Luna, Terra, Titan, Mars.',
    },
    'R4.3': {
      title: 'Les Portes du Palais',
      text: 'Avec au moins 3 affiliations, vous pouvez y dépenser le reste de votre déplacement pour entrer au Palais. Ses 5 cases suivent les règles du secteur Intérieur.',
    },
    'R4.4': {
      title: 'L’Entrée',
      text: 'Testez votre meilleur attribut contre 8. En cas d’échec, perdez-en 1 point et retournez aux Portes.',
      ruling: 'En cas de réussite, votre prochain déplacement choisit la Purge ou les Archives.',
    },
    'R4.5': {
      title: 'La Purge et le Saint des saints',
      text: 'À la Purge, perdez 1 Vie par carte Corruption, puis testez votre pire attribut contre 7. Réussite : gagnez-y 1 point et défaussez toute votre Corruption ; échec : retournez à l’Entrée. Au Saint des saints, prenez un Champion d’une de vos affiliations, puis allez sur toute case Extérieure ou Médiane, ou au fond du secteur Intérieur si vous avez les 9.',
      ruling:
        'Renvoyé à l’Entrée, vous en repassez le test au tour suivant. Sans Champion correspondant, vous n’en prenez aucun. Le fond est la dernière case avant le centre.',
    },
    'R4.6': {
      title: 'Les Archives et le Sénat',
      text: 'Aux Archives, testez votre Influence contre 5. En cas d’échec, perdez une affiliation et retournez à l’Entrée. Au Sénat, un dé plus vos affiliations fixe votre récompense ; puis allez sur toute case Extérieure ou Médiane.',
      ruling: 'Jusqu’à 6 : 3 Influence ; de 7 à 9 : un niveau ; 10 et plus : un niveau et une relique.',
    },
    'R4.7': {
      title: 'Affiliations',
      text: 'Vous détenez au plus 1 pion de chacune des 9 affiliations. Un pion peut valoir 2 Influence pour une dépense, jamais pour une perte.',
      ruling: 'À chaque paiement, vous choisissez d’en échanger un ou non, et vous gardez la monnaie.',
    },
    'R4.8': {
      title: 'Champions',
      text: 'Les Champions sont uniques et permanents. Aucun effet ne peut en retirer un, ni le pion qui lui correspond.',
      ruling: 'Ce pion ne peut pas être échangé.',
    },
  },
};
