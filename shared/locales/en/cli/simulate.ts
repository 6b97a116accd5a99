export const verb = { does: 'Lets bots play whole games' };
