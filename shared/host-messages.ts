import type { Bilingual } from './core/text.ts';

/** What the table host says, whatever the game. */
export const hostMessages = {
  'host.fault': {
    en: 'That step ran into a fault, so nothing was changed. You can save a report, and the referee can cancel what is pending.',
    fr: 'Cette étape a rencontré une erreur : rien n’a changé. Vous pouvez enregistrer un rapport, et l’arbitre peut annuler ce qui est en attente.',
  },
} satisfies Record<string, Bilingual>;
