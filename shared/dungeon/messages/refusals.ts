import { BASE_RULES as B } from '../vocabulary.ts';
import { count, entry } from './entry.ts';

export const refusalMessages = {
  'refuse.gameOver': entry('The game is over.', 'La partie est finie.'),
  'refuse.notYourSeat': entry(
    'That is for {side, select, heroes {the heroes} other {the overlord}} to do.',
    'C’est {side, select, heroes {aux héros} other {au Seigneur}} de le faire.',
  ),
  'refuse.retreatTogether': entry(
    'A retreat ends the game for everyone. Agree on it, then ask the host.',
    'La retraite met fin à la partie pour tous. Mettez-vous d’accord, puis demandez à l’hôte.',
  ),
  'refuse.notYourHero': entry(
    'That hero is played from another seat.',
    'Ce héros est joué depuis une autre place.',
  ),
  'refuse.hostOnly': entry(
    'Only the host of the table can do that.',
    'Seul l’hôte de la table peut faire cela.',
  ),
  'refuse.noPeeking': entry(
    'Against the automatic overlord, the referee’s tools are off unless the table turns them on.',
    'Contre le Seigneur automatique, les outils d’arbitre sont coupés tant que la table ne les active pas.',
  ),
  'refuse.notYourTurn': entry(
    'It is {side, select, heroes {the heroes’} other {the overlord’s}} turn.',
    'C’est le tour {side, select, heroes {des héros} other {du Seigneur}}.',
    B.round,
  ),
  'refuse.answerFirst': entry('Answer the open question first.', 'Répondez d’abord à la question posée.'),
  'refuse.notAnAnswer': entry('That answers no open question.', 'Cela ne répond à aucune question posée.'),
  'refuse.badReroll': entry(
    `Pick at most ${count('limit', 'die', 'dice')}, of those that may be re-rolled.`,
    `Choisissez au plus ${count('limit', 'dé')}, parmi ceux qui peuvent être relancés.`,
  ),
  'refuse.badFaces': entry(
    `Give one face for each die: ${count('count', 'face')} in all.`,
    `Donnez une face par dé : ${count('count', 'face')} en tout.`,
  ),
  'refuse.noChange': entry('That would change nothing.', 'Cela ne changerait rien.'),
  'refuse.noFigure': entry(
    'There is no such figure on the board.',
    'Cette figurine n’est pas sur le plateau.',
  ),
  'refuse.pickFigure': entry(
    'First pick the figure that plays.',
    'Choisissez d’abord la figurine qui joue.',
    B.round,
  ),
  'refuse.unconscious': entry('{who} lies unconscious.', '{who} a perdu connaissance.', 'V1.7'),
  'refuse.hasActed': entry('{who} has already played this round.', '{who} a déjà joué à ce tour.', B.round),
  'refuse.turnUnderWay': entry(
    '{who} is in mid-turn. End that turn first.',
    '{who} est en train de jouer. Finissez d’abord son tour.',
    B.round,
  ),
  'refuse.declareFirst': entry('Declare an action first.', 'Annoncez d’abord une action.', B.actions),
  'refuse.alreadyDeclared': entry(
    'This turn’s action is already settled.',
    'L’action de ce tour est déjà fixée.',
    B.actions,
  ),
  'refuse.heroesOnly': entry('That is for heroes only.', 'C’est réservé aux héros.'),
  'refuse.no.movement': entry(
    'That takes {cost} movement, more than {who} has.',
    'Il faut {cost} de mouvement, et {who} n’en a pas assez.',
    B.movementCosts,
  ),
  'refuse.no.attacks': entry(
    '{who} has no attack left this turn.',
    '{who} n’a plus d’attaque à ce tour.',
    B.actions,
  ),
  'refuse.no.orders': entry(
    'An order takes the Ready action, which gives one.',
    'Un ordre demande l’action Se préparer, qui en donne un seul.',
    B.orders,
  ),
  'refuse.hasOrder': entry('{who} already has an order.', '{who} a déjà un ordre.', B.orders),
  'refuse.cannotSwap': entry('That order cannot be swapped.', 'Cet ordre ne peut pas être changé.', B.orders),
  'refuse.noFatigue': entry(
    'That takes {cost} fatigue, more than {who} has.',
    'Il faut {cost} de fatigue, et {who} n’en a pas assez.',
    B.fatigue,
  ),
  'refuse.fatigueLimit': entry(
    'Fatigue buys at most 1 movement a turn, or 2 when running.',
    'La fatigue donne au plus 1 de mouvement par tour, ou 2 en courant.',
    'V1.2',
  ),
  'refuse.webbed': entry(
    '{who} is caught in a web, and can spend no movement.',
    'Une toile retient {who}, qui ne peut dépenser aucun mouvement.',
    B.tokens,
  ),
  'refuse.noPath': entry('There is no way through there.', 'On ne peut pas passer par là.', B.movement),
  'refuse.cannotStop': entry(
    'No figure can stop on that space.',
    'Aucune figurine ne peut s’arrêter sur cette case.',
    B.movement,
  ),
  'refuse.noWeapon': entry('That is not an equipped weapon.', 'Ce n’est pas une arme équipée.', B.equipment),
  'refuse.noTarget': entry('There is nobody to attack there.', 'Il n’y a personne à attaquer là.', B.attack),
  'refuse.noArea': entry(
    'No area attack can be laid there.',
    'Aucune attaque de zone ne peut être placée là.',
    B.abilities,
  ),
  'refuse.outOfReach': entry(
    '{target} is out of the reach of {who}.',
    '{target} est hors d’atteinte de {who}.',
    B.attack,
  ),
  'refuse.noSight': entry(
    '{who} has no line of sight to {target}.',
    '{who} n’a pas de ligne de vue sur {target}.',
    B.sight,
  ),
  'refuse.notFinalBoss': entry(
    'Only a final boss can do that, in its own turn.',
    'Seul un boss final peut le faire, pendant son tour.',
    'V2.5',
  ),
  'refuse.alreadyAiming': entry('{who} is already aiming.', '{who} vise déjà.', 'V2.5'),
  'refuse.noThreat': entry('That takes {cost} threat.', 'Il faut {cost} de menace.', 'V2.5'),
  'refuse.noDoor': entry('There is no door there.', 'Il n’y a pas de porte ici.'),
  'refuse.doorAlready': entry(
    'That door is already {open, select, true {open} other {closed}}.',
    'Cette porte est déjà {open, select, true {ouverte} other {fermée}}.',
  ),
  'refuse.doorTooFar': entry(
    '{who} must stand next to the door.',
    '{who} doit se tenir à côté de la porte.',
    B.doors,
  ),
  'refuse.doorBlocked': entry(
    'A door cannot shut on a large monster.',
    'Une porte ne peut pas se fermer sur un grand monstre.',
    B.doors,
  ),
  'refuse.locked': entry(
    'This door is locked. It needs: {key}.',
    'Cette porte est verrouillée. Il faut : {key}.',
    B.doors,
  ),
  'refuse.bolted': entry('The referee has bolted this door.', 'L’arbitre a verrouillé cette porte.'),
  'refuse.runeDoor': entry(
    'Among monsters, only a named one can use a door with a lock.',
    'Parmi les monstres, seul un monstre nommé peut utiliser une porte à serrure.',
    B.doors,
  ),
  'refuse.unexploredDoor': entry(
    'Monsters never open a door to the unexplored.',
    'Les monstres n’ouvrent jamais une porte sur l’inexploré.',
    'V3.4',
  ),
  'refuse.undiscovered': entry(
    'Monsters use a secret passage only once it is discovered.',
    'Les monstres n’empruntent un passage secret qu’une fois découvert.',
    'V3.5',
  ),
  'refuse.noChest': entry(
    'A chest is opened from its own space.',
    'Un coffre s’ouvre depuis sa case.',
    B.treasure,
  ),
  'refuse.noItem': entry('The hero has no such item.', 'Le héros n’a pas cet objet.'),
  'refuse.potionPacked': entry(
    'A potion in the pack must first be equipped.',
    'Une potion du paquetage doit d’abord être équipée.',
    B.potions,
  ),
  'refuse.onePotion': entry(
    'A hero drinks one potion a turn.',
    'Un héros boit une seule potion par tour.',
    B.potions,
  ),
  'refuse.noAlly': entry(
    'That takes another hero, still standing.',
    'Il faut un autre héros, encore debout.',
  ),
  'refuse.notBeside': entry('{who} must stand next to {ally}.', '{who} doit se tenir à côté de {ally}.'),
  'refuse.notWebbed': entry('No web holds that hero.', 'Aucune toile ne retient ce héros.', 'V4.6'),
  'refuse.nobodyToRevive': entry(
    'Only an unconscious hero can be revived.',
    'Seul un héros évanoui peut être ranimé.',
    'V4.1',
  ),
  'refuse.noPotion': entry(
    'Neither {who} nor {ally} has a healing potion.',
    'Ni {who} ni {ally} n’a de potion de soins.',
    'V4.1',
  ),
  'refuse.partySize': entry('A party has two to four heroes.', 'Une équipe compte de deux à quatre héros.'),
  'refuse.heroTwice': entry('{who} is already in the party.', '{who} fait déjà partie de l’équipe.'),
  'refuse.unknownContent': entry(
    'This game’s content has nothing named “{id}”.',
    'Le contenu de cette partie n’a rien qui s’appelle « {id} ».',
  ),
  'refuse.notInShop': entry('The shop does not sell “{id}”.', 'Le magasin ne vend pas « {id} ».'),
  'refuse.tooDear': entry(
    '{item} costs {price} coins, and only {coins} are left.',
    '{item} coûte {price} pièces, et il n’en reste que {coins}.',
  ),
  'refuse.packFull': entry(
    'The pack holds only three items.',
    'Le paquetage ne tient que trois objets.',
    B.equipment,
  ),
};
