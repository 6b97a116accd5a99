export { default as names } from 'virtual:icon-names';
export { default as icons } from 'virtual:icons';
