export const name = 'un pack pour Relic';

export const causes = {
  unknown:
    'Il n’y a pas {kind, select, space {de case} start {de case Extérieure ou Médiane} deck {de paquet} affiliation {d’affiliation} asset {d’atout} sheets {de fiche} scenarios {de scénario} other {de carte}} « {name} ».',
  twice: 'Deux entrées ont l’identifiant « {name} ».',
  reserved: 'L’identifiant « {name} » est réservé. Choisissez-en un autre.',
  unknownIcon: 'Il n’y a pas d’icône « {name} » : un dé la remplace.',
  wrongDeck: 'Ce paquet ne contient que ces types de carte : {types}.',
  unplayable:
    '{type, select, enemy {Il faut à un ennemi un attribut et une valeur} agent {Il faut une valeur à un agent} asset {Il faut à un atout soit des traits durables sans charges, soit des charges et de quoi les dépenser} power {Il faut à une carte Pouvoir un dé de 1 à 6, et un effet ou un bonus} corruption {Il faut à une Corruption un seuil, et un effet ou un trait} mission {Il faut à une mission un but et une récompense} champion {Il faut à un Champion une affiliation et un trait} other {Il faut un effet à cette carte}}.',
  fightOutsideScenario: 'Seul un scénario peut lancer un combat. Faites plutôt de cette carte un ennemi.',
  attributes:
    '{role, select, nemesis {Une Némésis a un attribut de 1 à 12, et 0 dans les autres} other {Chaque attribut d’un personnage va de 1 à 12}}.',
  noWin: 'Aucune issue de cette confrontation ne fait gagner la partie.',
  fewSheets:
    'Une table complète demande au moins {least} fiches de {role, select, nemesis {Némésis} other {personnage}}.',
  noScenario: 'Il doit rester au moins un scénario.',
  noRelic: 'Il doit rester au moins une relique du jeu de base, sans quoi personne ne passe le Gardien.',
  itemGone: '{name} commence avec « {item} », qui n’est plus un atout du jeu.',
};
