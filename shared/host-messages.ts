import type { Bilingual } from './core/text.ts';

/** What the table host says, whatever the game. */
export const hostMessages = {
  'host.fault': {
    en: 'That step ran into a fault, so nothing was changed. You can save a report, and the referee can cancel what is pending.',
    fr: 'Cette étape a rencontré une erreur : rien n’a changé. Vous pouvez enregistrer un rapport, et l’arbitre peut annuler ce qui est en attente.',
  },
  'host.badRequest': {
    en: 'The table did not understand that request, so nothing was changed.',
    fr: 'La table n’a pas compris cette demande : rien n’a changé.',
  },
  'host.badCommand': {
    en: 'That is not a command of this game, so nothing was changed.',
    fr: 'Cette commande n’existe pas dans ce jeu : rien n’a changé.',
  },
  'host.stale': {
    en: 'The game has moved on since that was chosen. Look again, then choose.',
    fr: 'La partie a avancé depuis ce choix. Regardez de nouveau, puis choisissez.',
  },
  'host.sealed': {
    en: 'This game’s result has been confirmed, so it can no longer be changed.',
    fr: 'Le résultat de cette partie est confirmé : elle ne peut plus être modifiée.',
  },
  'host.noGame': {
    en: 'No game is open.',
    fr: 'Aucune partie n’est ouverte.',
  },
  'host.noSuchSeat': {
    en: 'This game has no such seat.',
    fr: 'Cette place n’existe pas dans ce jeu.',
  },
  'host.noSuchSave': {
    en: 'That saved game no longer exists.',
    fr: 'Cette partie enregistrée n’existe plus.',
  },
  'host.noSuchScenario': {
    en: 'That scenario is not installed.',
    fr: 'Ce scénario n’est pas installé.',
  },
  'host.shippedId': {
    en: 'id: “{id}” belongs to a scenario that comes with Oubliette. Give yours another id.',
    fr: 'id : « {id} » appartient à un scénario fourni avec Oubliette. Donnez un autre id au vôtre.',
  },
  'host.newerSave': {
    en: 'This game was saved by a newer Oubliette, and has been left as it is. Update the app to open it.',
    fr: 'Cette partie vient d’une version plus récente d’Oubliette et reste intacte. Mettez l’application à jour pour l’ouvrir.',
  },
  'host.olderSave': {
    en: 'This game was saved in an older format that this Oubliette cannot convert. It has been left as it is.',
    fr: 'Cette partie est dans un ancien format que cette version d’Oubliette ne sait pas convertir. Elle reste intacte.',
  },
  'host.nothingToUndo': {
    en: 'There is nothing to undo.',
    fr: 'Il n’y a rien à annuler.',
  },
  'host.nothingToRedo': {
    en: 'There is nothing to redo.',
    fr: 'Il n’y a rien à rétablir.',
  },
  'host.diskFull': {
    en: 'The disk is full, so that could not be saved and nothing was changed. Free some space, then try again.',
    fr: 'Le disque est plein : l’enregistrement a échoué et rien n’a changé. Libérez de la place, puis réessayez.',
  },
  'host.readOnly': {
    en: 'The saves or their folder are read-only, so nothing was changed. Allow writing there, then try again.',
    fr: 'Les sauvegardes ou leur dossier sont en lecture seule : rien n’a changé. Autorisez-y l’écriture, puis réessayez.',
  },
  'host.damaged': {
    en: 'The saves are damaged, so nothing was changed. The host’s computer offers to restore a backup, once at each launch.',
    fr: 'Les sauvegardes sont endommagées : rien n’a changé. L’ordinateur de l’hôte propose de restaurer une copie de secours, une fois par lancement.',
  },
  'host.backupFailed': {
    en: 'Your games are saved, but no backup could be made. Check that the disk has room and that the “backups” folder can be written to.',
    fr: 'Vos parties sont enregistrées, mais la copie de secours a échoué. Vérifiez que le disque a de la place et que le dossier « backups » accepte l’écriture.',
  },
  'host.storageFailed': {
    en: 'The saves could not be read or written ({code}), so nothing was changed. The disk may be full, read-only or unplugged. Mend that, then try again.',
    fr: 'Impossible de lire ou d’écrire les sauvegardes ({code}) : rien n’a changé. Le disque est peut-être plein, en lecture seule ou débranché. Remédiez-y, puis réessayez.',
  },
  'host.noReport': {
    en: 'There is no fault to report.',
    fr: 'Il n’y a aucune erreur à signaler.',
  },
  'host.otherFault': {
    en: 'A step by a bot or on another screen ran into a fault, so nothing was changed. You can save a report.',
    fr: 'Une étape jouée par un automate ou sur un autre écran a rencontré une erreur : rien n’a changé. Vous pouvez enregistrer un rapport.',
  },
  'host.guestFault': {
    en: 'That step ran into a fault, so nothing was changed. The host has been told.',
    fr: 'Cette étape a rencontré une erreur : rien n’a changé. L’hôte est prévenu.',
  },
  'host.notAllowed': {
    en: 'That cannot be done from this screen.',
    fr: 'Cela ne peut pas se faire depuis cet écran.',
  },
  'host.notSeated': {
    en: 'You have no seat at this game yet.',
    fr: 'Vous n’avez pas encore de place dans cette partie.',
  },
  'host.hostUndoes': {
    en: 'From here you can take back only your own last step, if it rolled and revealed nothing. Ask the host.',
    fr: 'D’ici, vous ne pouvez annuler que votre dernière étape, si elle n’a rien lancé ni révélé. Demandez à l’hôte.',
  },
  'host.badRoles': {
    en: 'One player cannot hold those parts together.',
    fr: 'Un même joueur ne peut pas tenir ces rôles ensemble.',
  },
  'host.noSuchGuest': {
    en: 'That guest has left.',
    fr: 'Cet invité est parti.',
  },
  'host.partTaken': {
    en: 'You no longer play {parts}: {to} has taken over.',
    fr: 'Vous ne jouez plus {parts} : {to} prend le relais.',
  },
  'host.partPassed': {
    en: '{to} now plays {parts}, in place of {from}.',
    fr: '{to} joue désormais {parts}. Jusqu’ici, c’était {from}.',
  },
  'host.partTakenBack': {
    en: 'The host has taken back {parts}.',
    fr: 'L’hôte a repris {parts}.',
  },
  'host.partsGiven': {
    en: 'You now play {parts}.',
    fr: 'Vous jouez désormais {parts}.',
  },
  'host.tableFull': {
    en: 'The table is full. The host can make room by removing a guest.',
    fr: 'La table est complète. L’hôte peut faire de la place en retirant un invité.',
  },
  'host.tooFast': {
    en: 'Too much at once. Wait a moment, then try again.',
    fr: 'Trop de demandes à la fois. Patientez un instant, puis réessayez.',
  },
  'host.offline': {
    en: 'The table is out of reach. Once it is back, look at the game before you play again.',
    fr: 'La table est injoignable. À son retour, regardez la partie avant de rejouer.',
  },
  'host.noSuchPicture': {
    en: 'That picture cannot be shown.',
    fr: 'Cette image ne peut pas être affichée.',
  },
  'host.noSuchAddress': {
    en: 'This computer does not have the address {address}. Check its network, then choose again.',
    fr: 'Cet ordinateur n’a pas l’adresse {address}. Vérifiez son réseau, puis choisissez de nouveau.',
  },
  'host.portInUse': {
    en: 'Port {port} is in use by another program.',
    fr: 'Le port {port} est utilisé par un autre programme.',
  },
  'host.cannotListen': {
    en: 'The table could not be opened at {address}, port {port} ({code}).',
    fr: 'Impossible d’ouvrir la table à l’adresse {address}, port {port} ({code}).',
  },
  'log.host.fittedToSeats': {
    en: 'With players on other screens, hands stay secret and no bot keeps a guest’s seat.',
    fr: 'Avec des joueurs sur d’autres écrans, les mains restent secrètes et aucun automate ne garde la place d’un invité.',
  },
  'log.host.converted': {
    en: 'The game was brought up to date for this version of Oubliette. Earlier steps can no longer be undone.',
    fr: 'La partie a été mise à jour pour cette version d’Oubliette. Les étapes antérieures ne peuvent plus être annulées.',
  },
  'log.host.rollUndone': {
    en: 'A roll was taken back.',
    fr: 'Un jet de dés a été annulé.',
  },
  'log.host.revealUndone': {
    en: 'A reveal was taken back.',
    fr: 'Une révélation a été annulée.',
  },
} satisfies Record<string, Bilingual>;

export type HostMessageKey = keyof typeof hostMessages;
