export const lever = 'Lever';

export const captive = 'Captive';

export const region = 'Region';

export const object = 'Altar';
