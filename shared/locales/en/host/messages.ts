export const hostMessages = {
  'host.fault':
    'That step ran into a fault, so nothing was changed. You can save a report, and the referee can cancel what is pending.',
  'host.badRequest': 'The table did not understand that request, so nothing was changed.',
  'host.badCommand': 'That is not a command of this game, so nothing was changed.',
  'host.stale': 'The game has moved on since that was chosen. Look again, then choose.',
  'host.sealed': 'This game’s result has been confirmed, so it can no longer be changed.',
  'campaign.stands.game': '{count, plural, one {# step} other {# steps}}',
  'host.packUnusable':
    '“{name}” cannot be opened as things stand. “Your own content”, on the new game screen, says why.',
  'host.packWouldBreak': 'That would leave the pack unusable, so nothing was changed. {cause}',
  'host.cancelled': 'That was stopped, and nothing was changed.',
  'host.noGame': 'No game is open.',
  'host.noSuchSeat': 'This game has no such seat.',
  'host.noSuchSave': 'That saved game no longer exists.',
  'host.noSuchScenario': 'That scenario is not installed.',
  'host.shippedId': 'id: “{id}” belongs to a scenario that comes with Oubliette. Give yours another id.',
  'host.newerSave':
    'This game was saved by a newer Oubliette, and has been left as it is. Update the app to open it.',
  'host.olderSave':
    'This game was saved in an older format that this Oubliette cannot convert. It has been left as it is.',
  'host.nothingToUndo': 'There is nothing to undo.',
  'host.nothingToRedo': 'There is nothing to redo.',
  'host.diskFull':
    'The disk is full, so that could not be saved and nothing was changed. Free some space, then try again.',
  'host.readOnly':
    'The saves or their folder are read-only, so nothing was changed. Allow writing there, then try again.',
  'host.damaged':
    'The saves are damaged, so nothing was changed. The host’s computer offers to restore a backup, once at each launch.',
  'host.backupFailed':
    'Your games are saved, but no backup could be made. Check that the disk has room and that the “backups” folder can be written to.',
  'host.storageFailed':
    'The saves could not be read or written ({code}), so nothing was changed. The disk may be full, read-only or unplugged. Mend that, then try again.',
  'host.noReport': 'There is no fault to report.',
  'host.otherFault':
    'A step by a bot or on another screen ran into a fault, so nothing was changed. You can save a report.',
  'host.guestFault': 'That step ran into a fault, so nothing was changed. The host has been told.',
  'host.notAllowed': 'That cannot be done from this screen.',
  'host.notSeated': 'You have no seat at this game yet.',
  'host.hostUndoes':
    'From here you can take back only your own last step, if it rolled and revealed nothing. Ask the host.',
  'host.badRoles': 'One player cannot hold those parts together.',
  'host.noSuchGuest': 'That guest has left.',
  'host.partTaken': 'You no longer play {parts}: {to} has taken over.',
  'host.partPassed': '{to} now plays {parts}, in place of {from}.',
  'host.partTakenBack': 'The host has taken back {parts}.',
  'host.partsGiven': 'You now play {parts}.',
  'host.tableFull': 'The table is full. The host can make room by removing a guest.',
  'host.tooFast': 'Too much at once. Wait a moment, then try again.',
  'host.offline': 'The table is out of reach. Once it is back, look at the game before you play again.',
  'host.noSuchPicture': 'That picture cannot be shown.',
  'host.noSuchAddress':
    'This computer does not have the address {address}. Check its network, then choose again.',
  'host.badPublicUrl': '“{url}” is not a web address. Write one such as https://table.example/path.',
  'host.publicUrlExtras': '“{url}” may have a path, but no password and nothing after a ? or a #.',
  'host.badProxy':
    '“{proxy}” is not the address of a proxy. Write one such as 127.0.0.1, or a range such as 172.17.0.0/16.',
  'host.badKeptLinks': 'The kept links in {path} cannot be read. --new-links replaces them.',
  'host.oldBrowser':
    'This browser is too old for Oubliette, which needs Chrome or Edge {chrome}, Firefox {firefox}, Safari {safari}, or anything later. Update it, or open the link on another device.',
  'host.noSuchChannel': 'Only those who play the heroes can write there.',
  'host.notYourHero': 'Another player looks after that hero.',
  'host.proposalAgreed': 'The host has agreed.',
  'host.proposalDeclined': 'The host has declined.',
  'host.proposalPut': 'That concerns the whole party, so it has been put to the host.',
  'host.portInUse': 'Port {port} is in use by another program.',
  'host.cannotListen': 'The table could not be opened at {address}, port {port} ({code}).',
  'log.host.fittedToSeats':
    'With players on other screens, hands stay secret and no bot keeps a guest’s seat.',
  'log.host.converted':
    'The game was brought up to date for this version of Oubliette. Earlier steps can no longer be undone.',
  'log.host.rollUndone': 'A roll was taken back.',
  'log.host.revealUndone': 'A reveal was taken back.',
};
