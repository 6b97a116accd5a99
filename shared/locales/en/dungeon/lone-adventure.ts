export const ending =
  'The adventure is over. Its heroes keep what they carry, and wait in the roster for the next.';
