export const verb = { does: 'Fait jouer des parties entières à des automates' };
