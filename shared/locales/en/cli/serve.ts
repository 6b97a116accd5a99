export const words = {
  badNumber: '--{name} takes a whole number from 0 to {most}.',
  noHost: '--host takes an address of this computer.',
  proxyAlone: '--trust-proxy goes with --public-url.',
  pointProxy: 'Point the proxy or the tunnel at {target}',
  noProxy: 'Until --trust-proxy names its address, all its visitors share one limit on requests.',
  joiningOn: 'Joining is on, as it was left. Ctrl+C closes the table. This is the guests’ link:',
  open: 'The table is open. This is the host’s link, so keep it to yourself:',
  guests: 'To let others join, open “Screens and phones” from a game. Ctrl+C closes the table.',
};

export const verb = { does: 'Runs the table with no window, for browsers' };
