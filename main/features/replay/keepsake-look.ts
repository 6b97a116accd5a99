import icons from 'virtual:icons';
import { catalogue } from '../../../shared/locales/catalogue.ts';
import * as en from '../../../shared/locales/en/host/keepsake.ts';
import * as fr from '../../../shared/locales/fr/host/keepsake.ts';

/** What the page and the picture have in common. */
export const { keepsakeWords } = catalogue({ en, fr });

export const INKS = {
  ground: '#121218',
  text: '#ece6d8',
  muted: '#aba79c',
  gold: '#e8c673',
  grid: '#383c4b',
};

/** The opacity of a room that has not been found. */
export const FAINT = 0.18;
export const ICON_SIDE = 512;

/** Empty for an icon that the program does not carry, whose token is then plain. */
export const iconPath = (name: string): string =>
  Object.hasOwn(icons, name) ? (icons[name] ?? []).join('') : '';
