export const words = {
  ending: '--out doit se terminer par l’un de\u00a0: {endings}.',
  written: '{out} a été écrit.',
};
