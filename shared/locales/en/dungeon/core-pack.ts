export const corePack = { name: 'Core pack' };
