export const packCause = {
  unknownEntry:
    '{shelf, select, heroes {Le héros} monsters {Le monstre} items {L’objet} other {L’exploit}} « {name} » n’existe pas.',
  incomplete: '« {name} » est un nouvel identifiant : il lui faut "like", ou bien ces clés : {keys}.',
  unknownIcon: '« {name} » n’existe pas dans game-icons : un dé le remplace.',
  noPrice: 'Un objet du magasin doit avoir un prix, sous "price".',
  potionSlot: 'Une potion doit avoir à la fois "slot": "potion" et sa sorte, sous "potion".',
  weaponSlot: 'Le "slot" d’une arme est oneHand ou twoHands.',
  noDice: 'Il faut au moins un dé pour attaquer.',
  stealthDie: 'Le dé de furtivité vient de la Furtivité de la cible, et n’appartient à aucune attaque.',
  powerDice: 'Une attaque lance au plus {limit} dés de pouvoir.',
  featMoment: 'Cet effet ne peut pas se jouer au moment « {when} ».',
  needsVersion: 'Ceci demande "formatVersion": {version} en tête du fichier.',
  'power.empty': 'Un pouvoir demande une clause, ou un texte que les joueurs appliquent.',
  'power.limit': 'Un pouvoir à clauses porte sa limite sur chaque clause.',
  'power.moment': 'Ceci ne fait rien au moment « {when} ».',
  'power.lastingPrice':
    'Une clause « {when} » vaut en permanence : elle n’a ni coût, ni limite, ni choix, ni durée.',
  'power.lastingWhom':
    'Une clause « {when} » n’atteint d’autres figurines que pour changer leurs valeurs, en groupe, sans ligne de vue ni choix.',
  'power.noTarget': 'Il n’y a pas de cible au moment « {when} ».',
  'power.gainOnTarget':
    'Une clause « {when} » qui regarde sa cible ne peut que changer une valeur ou donner une relance.',
  'power.itemCost': 'Seul le pouvoir d’un objet peut l’incliner ou le défausser.',
  kitTrimmed:
    '{hero} ne peut pas acheter ou porter « {item} » avec ses pièces de départ : cet objet quitte l’équipement conseillé.',
  banned: 'La variante retire « {item} » des piles de trésors (V6.5) : cet objet n’est jamais pioché.',
  pictureDamaged: 'Cette image est abîmée : son contenu ne correspond pas à son nom.',
  nothingInside: 'Ce pack n’ajoute rien et ne change rien.',
};
