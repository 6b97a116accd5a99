export const hostMessages = {
  'host.fault':
    'Cette étape a rencontré une erreur : rien n’a changé. Vous pouvez enregistrer un rapport, et l’arbitre peut annuler ce qui est en attente.',
  'host.badRequest': 'La table n’a pas compris cette demande\u00a0: rien n’a changé.',
  'host.badCommand': 'Cette commande n’existe pas dans ce jeu\u00a0: rien n’a changé.',
  'host.stale': 'La partie a avancé depuis ce choix. Regardez de nouveau, puis choisissez.',
  'host.sealed': 'Le résultat de cette partie est confirmé : elle ne peut plus être modifiée.',
  'campaign.stands.game': '{count, plural, one {# étape} other {# étapes}}',
  'host.packUnusable':
    '« {name} » ne peut pas être ouvert en l’état. « Votre contenu », à l’écran de nouvelle partie, en donne la raison.',
  'host.packWouldBreak': 'Le pack deviendrait inutilisable : rien n’a été modifié. {cause}',
  'host.cancelled': 'L’opération a été interrompue\u00a0: rien n’a changé.',
  'host.noGame': 'Aucune partie n’est ouverte.',
  'host.noSuchSeat': 'Cette place n’existe pas dans ce jeu.',
  'host.noSuchSave': 'Cette partie enregistrée n’existe plus.',
  'host.noSuchScenario': 'Ce scénario n’est pas installé.',
  'host.shippedId':
    'id\u00a0: «\u00a0{id}\u00a0» appartient à un scénario fourni avec Oubliette. Donnez un autre id au vôtre.',
  'host.newerSave':
    'Cette partie vient d’une version plus récente d’Oubliette et reste intacte. Mettez l’application à jour pour l’ouvrir.',
  'host.olderSave':
    'Cette partie est dans un ancien format que cette version d’Oubliette ne sait pas convertir. Elle reste intacte.',
  'host.nothingToUndo': 'Il n’y a rien à annuler.',
  'host.nothingToRedo': 'Il n’y a rien à rétablir.',
  'host.diskFull':
    'Le disque est plein\u00a0: l’enregistrement a échoué et rien n’a changé. Libérez de la place, puis réessayez.',
  'host.readOnly':
    'Les sauvegardes ou leur dossier sont en lecture seule : rien n’a changé. Autorisez-y l’écriture, puis réessayez.',
  'host.damaged':
    'Les sauvegardes sont endommagées : rien n’a changé. L’ordinateur de l’hôte propose de restaurer une copie de secours, une fois par lancement.',
  'host.backupFailed':
    'Vos parties sont enregistrées, mais la copie de secours a échoué. Vérifiez que le disque a de la place et que le dossier « backups » accepte l’écriture.',
  'host.storageFailed':
    'Impossible de lire ou d’écrire les sauvegardes ({code})\u00a0: rien n’a changé. Le disque est peut-être plein, en lecture seule ou débranché. Remédiez-y, puis réessayez.',
  'host.noReport': 'Il n’y a aucune erreur à signaler.',
  'host.otherFault':
    'Une étape jouée par un automate ou sur un autre écran a rencontré une erreur : rien n’a changé. Vous pouvez enregistrer un rapport.',
  'host.guestFault': 'Cette étape a rencontré une erreur : rien n’a changé. L’hôte est prévenu.',
  'host.notAllowed': 'Cela ne peut pas se faire depuis cet écran.',
  'host.notSeated': 'Vous n’avez pas encore de place dans cette partie.',
  'host.hostUndoes':
    'D’ici, vous ne pouvez annuler que votre dernière étape, si elle n’a rien lancé ni révélé. Demandez à l’hôte.',
  'host.badRoles': 'Un même joueur ne peut pas tenir ces rôles ensemble.',
  'host.noSuchGuest': 'Cet invité est parti.',
  'host.partTaken': 'Vous ne jouez plus {parts} : {to} prend le relais.',
  'host.partPassed': '{to} joue désormais {parts}. Jusqu’ici, c’était {from}.',
  'host.partTakenBack': 'L’hôte a repris {parts}.',
  'host.partsGiven': 'Vous jouez désormais {parts}.',
  'host.tableFull': 'La table est complète. L’hôte peut faire de la place en retirant un invité.',
  'host.tooFast': 'Trop de demandes à la fois. Patientez un instant, puis réessayez.',
  'host.offline': 'La table est injoignable. À son retour, regardez la partie avant de rejouer.',
  'host.noSuchPicture': 'Cette image ne peut pas être affichée.',
  'host.noSuchAddress':
    'Cet ordinateur n’a pas l’adresse {address}. Vérifiez son réseau, puis choisissez de nouveau.',
  'host.badPublicUrl':
    '« {url} » n’est pas une adresse web. Écrivez par exemple https://table.example/chemin.',
  'host.publicUrlExtras':
    '« {url} » peut avoir un chemin, mais pas de mot de passe, ni rien après un point d’interrogation ou un #.',
  'host.badProxy':
    '« {proxy} » n’est pas l’adresse d’un proxy. Écrivez par exemple 127.0.0.1, ou une plage comme 172.17.0.0/16.',
  'host.badKeptLinks': 'Les liens conservés dans {path} sont illisibles. --new-links les remplace.',
  'host.oldBrowser':
    'Ce navigateur est trop ancien pour Oubliette, qui demande au moins Chrome ou Edge {chrome}, Firefox {firefox} ou Safari {safari}. Mettez-le à jour, ou ouvrez le lien sur un autre appareil.',
  'host.noSuchChannel': 'Seuls ceux qui jouent les héros peuvent y écrire.',
  'host.notYourHero': 'Un autre joueur s’occupe de ce héros.',
  'host.proposalAgreed': 'L’hôte a accepté.',
  'host.proposalDeclined': 'L’hôte a refusé.',
  'host.proposalPut': 'Cela concerne tout le groupe : la demande est transmise à l’hôte.',
  'host.portInUse': 'Le port {port} est utilisé par un autre programme.',
  'host.cannotListen': 'Impossible d’ouvrir la table à l’adresse {address}, port {port} ({code}).',
  'log.host.fittedToSeats':
    'Avec des joueurs sur d’autres écrans, les mains restent secrètes et aucun automate ne garde la place d’un invité.',
  'log.host.converted':
    'La partie a été mise à jour pour cette version d’Oubliette. Les étapes antérieures ne peuvent plus être annulées.',
  'log.host.rollUndone': 'Un jet de dés a été annulé.',
  'log.host.revealUndone': 'Une révélation a été annulée.',
};
