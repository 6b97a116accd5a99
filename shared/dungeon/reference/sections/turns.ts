import type { RuleSection } from '../../../core/rule.ts';

export const turns: RuleSection = {
  id: 'turns',
  title: { en: 'Dice and turns', fr: 'Dés et tours de jeu' },
  rules: [
    {
      id: 'B1.1',
      title: { en: 'Dice', fr: 'Les dés' },
      text: {
        en: 'An attack rolls a red die in melee, a blue one at range or a white one for magic, and often green and yellow ones too. A face shows range, damage and surges; an X is a miss. Power dice show a blank, a surge or an enhancement, worth 1 range or 1 damage. Silver counts double and gold triple. An attack rolls at most 5 power dice.',
        fr: 'Une attaque lance un dé rouge au corps à corps, bleu à distance ou blanc en magie, souvent avec des dés verts et jaunes. Une face donne portée, dégâts et éclairs ; un X est un échec. Un dé de pouvoir montre un blanc, un éclair ou une augmentation, qui vaut 1 en portée ou 1 dégât. L’argent compte double et l’or triple. Une attaque lance au plus 5 dés de pouvoir.',
      },
      unconfirmed: {
        en: 'The silver and gold faces, and the use of a black die for rolls outside attacks.',
        fr: 'Les faces des dés argent et or, et l’emploi d’un dé noir pour les jets hors attaque.',
      },
    },
    {
      id: 'B2.1',
      title: { en: 'The round', fr: 'Le tour de jeu' },
      text: {
        en: 'Each hero plays once, in an order that the heroes choose afresh every round. Then the overlord plays. A hero’s turn starts by readying shields, then resolving the waiting order, then the tokens (B5.2).',
        fr: 'Chaque héros joue une fois, dans un ordre que les héros choisissent à chaque tour. Le Seigneur joue ensuite. Au début de son tour, un héros récupère ses boucliers, résout son ordre en attente, puis ses marqueurs (B5.2).',
      },
      ruling: {
        en: 'A hero can be put aside for another until an action is declared.',
        fr: 'On peut laisser un héros de côté pour en jouer un autre tant que son action n’est pas déclarée.',
      },
    },
    {
      id: 'B2.2',
      title: { en: 'The four actions', fr: 'Les quatre actions' },
      text: {
        en: 'A hero declares one action a turn. Advance gives movement points equal to speed, and one attack. Run gives twice the movement and no attack. Battle gives two attacks and no movement. Ready gives an order, and either the movement or one attack. Attacks and the order may come at any point of the move.',
        fr: 'Un héros déclare une action par tour. Avancer donne autant de points de mouvement que sa vitesse, et une attaque. Courir donne le double de mouvement, sans attaque. Combattre donne deux attaques, sans mouvement. Se préparer donne un ordre, plus le mouvement ou une attaque. Les attaques et l’ordre se placent à tout moment du déplacement.',
      },
    },
    {
      id: 'B2.3',
      title: { en: 'The overlord’s turn', fr: 'Le tour du Seigneur' },
      text: {
        en: 'The overlord gains threat, then activates each monster once. A monster has movement points equal to its speed and one attack, in any order.',
        fr: 'Le Seigneur gagne ses pions menace, puis active chaque monstre une fois. Un monstre dispose d’autant de points de mouvement que sa vitesse et d’une attaque, dans n’importe quel ordre.',
      },
    },
    {
      id: 'B2.4',
      title: { en: 'Orders', fr: 'Les ordres' },
      text: {
        en: 'The Ready action places one order: Aim, Dodge, Guard, Rest, a search, or reviving a friend. A hero holds one order at a time, and cannot swap it. A wound ends any order but Dodge.',
        fr: 'L’action Se préparer pose un ordre : Viser, Esquive, Garde, Repos, une détection, ou ranimer un allié. Un héros n’a qu’un ordre à la fois et ne peut pas l’échanger. Une blessure met fin à tout ordre, sauf l’esquive.',
      },
    },
    {
      id: 'B2.5',
      title: { en: 'Aim', fr: 'Viser' },
      text: {
        en: 'In an aimed attack the hero may re-roll any dice once, even an X. The order lasts from turn to turn, until the hero attacks, moves, changes equipment or is wounded. Aim and Dodge cancel each other.',
        fr: 'En visant, le héros peut relancer une fois les dés de son choix, même un X. L’ordre dure d’un tour à l’autre, jusqu’à ce que le héros attaque, se déplace, change d’équipement ou soit blessé. Viser et Esquive s’annulent.',
      },
      ruling: {
        en: 'Aim is used by the hero’s next attack.',
        fr: 'L’ordre sert à la prochaine attaque du héros.',
      },
    },
    {
      id: 'B2.6',
      title: { en: 'Dodge', fr: 'Esquive' },
      text: {
        en: 'Against every attack, the hero picks dice for the attacker to re-roll. An attack is re-rolled only once, however many targets dodge. The order lasts until the hero’s next turn starts, wounds or not.',
        fr: 'À chaque attaque subie, le héros choisit des dés que l’attaquant doit relancer. Une attaque n’est relancée qu’une fois, même si plusieurs cibles esquivent. L’ordre dure jusqu’au début du prochain tour du héros, même s’il est blessé.',
      },
    },
    {
      id: 'B2.7',
      title: { en: 'Guard', fr: 'Garde' },
      text: {
        en: 'The hero may interrupt the overlord’s turn to make one attack, after which the overlord carries on. The order ends when it is used, when the hero is wounded, or as the hero’s next turn starts. The hero chooses when to be asked: on first sight, before an attack, or at every step.',
        fr: 'Le héros peut interrompre le tour du Seigneur pour porter une attaque, après quoi le Seigneur reprend. L’ordre prend fin quand il sert, quand le héros est blessé, ou au début de son prochain tour. Le héros choisit quand être consulté : dès qu’un monstre est en vue, avant une attaque, ou à chaque pas.',
      },
      ruling: {
        en: 'The monster then finishes the move and the attack that it was given, if it still can. A hero still on guard gets a last call as the overlord’s turn ends. Fatigue may buy dice for the attack, unless the table setting says not.',
        fr: 'Le monstre achève ensuite le déplacement et l’attaque commencés, s’il le peut encore. Un héros encore en garde a une dernière occasion de frapper à la fin du tour du Seigneur. La fatigue peut acheter des dés pour cette attaque, sauf réglage contraire de la table.',
      },
      unconfirmed: {
        en: 'That fatigue may buy dice in a guard attack.',
        fr: 'Que la fatigue achète des dés dans une attaque de garde.',
      },
    },
    {
      id: 'B2.8',
      title: { en: 'Rest', fr: 'Repos' },
      text: {
        en: 'The hero regains all fatigue as the next turn starts, unless wounded first.',
        fr: 'Le héros récupère toute sa fatigue au début de son prochain tour, s’il n’a pas été blessé entre-temps.',
      },
      unconfirmed: {
        en: 'The moment at which the fatigue returns.',
        fr: 'Le moment où la fatigue revient.',
      },
    },
    {
      id: 'B2.9',
      title: { en: 'Movement costs', fr: 'Coûts de mouvement' },
      text: {
        en: 'It costs 1 movement point to step, take stairs, drink a potion or give an item to an adjacent hero. It costs 2 to open or close a door, open a chest, re-equip or climb out of a pit. Picking up and dropping are free. Monsters only move and work doors.',
        fr: 'Il faut 1 point de mouvement pour faire un pas, prendre un escalier, boire une potion ou donner un objet à un héros adjacent. Il en faut 2 pour ouvrir ou fermer une porte, ouvrir un coffre, changer d’équipement ou sortir d’une fosse. Ramasser et jeter sont gratuits. Les monstres ne font que se déplacer et manœuvrer les portes.',
      },
    },
    {
      id: 'B2.10',
      title: { en: 'Doors and keys', fr: 'Portes et clés' },
      text: {
        en: 'A door is worked from any space next to it, diagonals included. Closed, it stops movement, sight and attacks. It cannot shut on a large monster, and monsters never open one onto the unexplored. A locked door needs its key, which serves the whole party; among monsters, only a boss can work it.',
        fr: 'Une porte se manœuvre depuis toute case voisine, diagonales comprises. Fermée, elle arrête le mouvement, la vue et les attaques. Elle ne se ferme pas sur un grand monstre, et les monstres n’en ouvrent jamais vers l’inexploré. Une porte verrouillée demande sa clé, qui sert à toute l’équipe ; parmi les monstres, seul un boss peut la manœuvrer.',
      },
      ruling: {
        en: 'A closed portcullis stops movement and attacks, but not the sight that explores and searches.',
        fr: 'Une herse fermée arrête le mouvement et les attaques, mais pas la vue qui sert à explorer et à détecter.',
      },
    },
    {
      id: 'B2.11',
      title: { en: 'Fatigue', fr: 'La fatigue' },
      text: {
        en: 'During the hero’s own turn, 1 fatigue buys 1 movement point, even in Battle, up to the limit of V1.2. After an attack roll, 1 fatigue buys one more black die, one die at a time.',
        fr: 'Pendant son tour, un héros peut payer 1 fatigue pour 1 point de mouvement, même s’il a déclaré Combattre, dans la limite de V1.2. Après un jet d’attaque, 1 fatigue achète un dé noir de plus, un dé à la fois.',
      },
    },
    {
      id: 'B2.12',
      title: { en: 'Equipment', fr: 'L’équipement' },
      text: {
        en: 'A hero starts with 300 coins, and can equip two hands’ worth of items, one armour, two other items and three potions. The pack holds three more items, which have no effect there. Bare hands roll one red die. With two one-handed melee weapons, the idle one adds its off-hand bonus. An item just received may be equipped for free.',
        fr: 'Un héros commence avec 300 pièces. Il peut s’équiper de deux mains d’objets, d’une armure, de deux autres objets et de trois potions. Son paquetage contient trois objets de plus, qui y restent sans effet. À mains nues, il lance un dé rouge. Avec deux armes de corps à corps à une main, celle qui ne frappe pas ajoute son bonus. Un objet tout juste reçu s’équipe gratuitement.',
      },
      ruling: {
        en: 'Equipping is free until the action is declared. After that, 2 movement points buy one re-equipping.',
        fr: 'S’équiper est gratuit tant que l’action n’est pas déclarée. Ensuite, chaque changement d’équipement coûte 2 points de mouvement.',
      },
    },
    {
      id: 'B2.13',
      title: { en: 'Treasure', fr: 'Les trésors' },
      text: {
        en: 'A chest is opened from its own space, for 2 movement points. Gold, keys and items on the floor cost nothing to pick up. A dropped item is lost. Coins are never handed from hero to hero.',
        fr: 'Un coffre s’ouvre depuis sa propre case, pour 2 points de mouvement. L’or, les clés et les objets au sol se ramassent gratuitement. Un objet jeté est perdu. Les pièces ne passent jamais d’un héros à l’autre.',
      },
      ruling: {
        en: 'Tokens on the floor are picked up on entering their space. Treasures that are cashed or dropped go to a discard pile, which refills the deck. With none left, the hero takes the gold value.',
        fr: 'Les jetons au sol se ramassent en entrant sur leur case. Les trésors changés en or ou jetés vont dans une défausse, qui reforme la pioche. S’il n’en reste aucun, le héros en reçoit la valeur en or.',
      },
      unconfirmed: {
        en: 'That a chest is opened from its own space.',
        fr: 'Qu’un coffre s’ouvre depuis sa propre case.',
      },
    },
  ],
};
