export const lever = 'Levier';

export const captive = 'Captif';

export const region = 'Secteur';

export const object = 'Autel';
