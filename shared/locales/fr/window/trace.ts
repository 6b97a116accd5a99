export const traceWords = {
  button: 'Déclenchés\u00a0: {count} sur {total}',
  title: 'Les déclencheurs de cet essai',
  fired:
    '{count, plural, =0 {Pas déclenché.} one {Déclenché une fois} other {Déclenché # fois, la dernière}}{count, plural, =0 {} other {{round, plural, =0 { au début de la partie} other { au tour #}}.}}',
};
