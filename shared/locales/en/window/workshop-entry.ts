export const entry = {
  label: 'Workshop',
  detail: 'Your own heroes and cards',
};
