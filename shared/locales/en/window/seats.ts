export const paceWords = {
  speed: 'Speed of the bots',
  slow: 'Slow',
  normal: 'Normal',
  fast: 'Fast',
  pause: 'Pause',
  resume: 'Go on',
  stuck: 'The bot found no move. Play this step for it, or let it try again.',
  retry: 'Try again',
};

export const screenWords = {
  button: 'Screens',
  title: 'Screens and phones',
  audience: 'The heroes’ window',
  audienceDetail:
    'For a television or a projector: it shows only what the heroes know. If a person plays the overlord here, this screen then shows the whole map, so turn it away first.',
  noAudience:
    'This table runs with no window. Open the guests’ link in the television’s browser, and give it the heroes or a spectator’s seat.',
  display: 'Full screen on the {size} display',
  ownDisplay: 'Full screen on this display',
  windowed: 'In a window',
  close: 'Close the heroes’ window',
  fullScreen: 'F11 switches full screen',
};

export const inviteWords = {
  title: 'Seats in a browser',
  detail:
    'Players join in their browser, with nothing to install. Pick the network that their phones are on.',
  address: 'Network address',
  thisComputer: 'This computer only',
  start: 'Let players join',
  code: 'QR code of the link',
  scan: 'Scan the code, or open this link, then pick a seat.',
  renew: 'New link',
  renewDetail: 'The old link stops working. Those who have a seat keep it.',
  stop: 'Turn off',
  trust: 'The link is not encrypted. Use it only on a network that you trust.',
  privateTrust:
    'Only the members of your private network can open this link, and that network encrypts the game.',
  proxyTrust:
    'The game is encrypted as far as the proxy. Whoever has the link can ask for a seat, and you decide.',
  pointProxy: 'The proxy must send its visitors to {target}.',
  copy: 'Copy',
  copied: 'Copied',
  byName: 'Does an iPhone refuse it? Use the .local link',
  byAddress: 'Back to the link by address',
};

export const routeWords = {
  label: 'Where the players are',
  local: 'Same Wi-Fi',
  private: 'Private network',
  proxy: 'Proxy or tunnel',
  privateDetail:
    'For friends elsewhere, with no port to open. Everyone joins one network, such as Tailscale or WireGuard, and then plays as if in the room.',
  noPrivate:
    'None is recognised on this computer. Start it, and it will show here, or pick its address yourself.',
  proxyDetail:
    'For friends elsewhere, with nothing for them to install. You run a reverse proxy such as Caddy, or a tunnel, which gives the table an HTTPS address.',
  publicUrl: 'Its public address',
  target: 'It sends visitors to',
  proxies: 'It connects from',
  proxiesDetail: 'Only this address is believed when it says whose request it forwards.',
};

export const hostLinkWords = {
  title: 'Your own link',
  kept: 'It is kept across restarts. Revoke it if someone else may have seen it.',
  passing: 'It changes at each start, unless serve is given --keep-links.',
  revoke: 'Revoke',
  renewed: 'The old link no longer works. Copy the new one, and keep it to yourself.',
};

export const guestWords = {
  title: 'Guests',
  none: 'Nobody yet. Whoever asks for a seat shows here, for you to accept.',
  reassign: 'Click a portrait to give or take a part. You can also play for anyone from this screen.',
  asks: 'Asks for: {roles}',
  takesFrom: '{role} would be taken from {name}.',
  plays: 'Seat: {roles}',
  here: 'connected',
  away: 'away',
  accept: 'Accept',
  decline: 'Decline',
  remove: 'Remove',
  removeDetail: 'That browser loses its seat at once.',
};

export const lobbyWords = {
  name: 'Your name',
  pick: 'Whom will you play?',
  spectator: 'Spectator',
  heldBy: 'Played by {name}',
  ask: 'Ask for this seat',
  asked: 'The host has your request, {name}. The game opens here once it is accepted.',
  change: 'Pick another seat',
  noGame: 'Waiting for the host to open a game.',
};

export const linkWords = {
  down: 'The table is out of reach. Trying again…',
  refused: 'This link or this seat is no longer open. Ask the host for the code.',
  replaced: 'Your seat is now open in another tab.',
  playHere: 'Play here',
  tryAgain: 'Try again',
};

export const presenceWords = {
  host: 'Host',
  yourTurn: 'Your turn',
  missed: 'While you were away',
};

export const chatWords = {
  title: 'Chat',
  open: '{count, plural, =0 {Chat} one {Chat, # new message} other {Chat, # new messages}}',
  empty: 'Nothing has been said yet. Whoever is away reads it on coming back.',
  to: 'Write to',
  all: 'Everyone',
  heroes: 'Heroes only',
  readers: 'Read by',
  write: 'Write a message',
  send: 'Send',
};

export const proposalWords = {
  askUndo: 'Ask the host to undo',
  askHost: 'Put it to the host',
  ready: 'Ready to set out',
  undo: '{names} {count, plural, one {asks} other {ask}} you to undo the last step.',
  retreat:
    '{names} {count, plural, one {proposes} other {propose}} a retreat. The heroes would lose the game.',
  setOut: '{names} {count, plural, one {is} other {are}} ready to set out. Go to the gate?',
  succeed: '{names} {count, plural, one {asks} other {ask}} to replace a fallen hero. Go to the temple?',
};
