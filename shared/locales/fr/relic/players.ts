export const seat = 'Place {number}';
