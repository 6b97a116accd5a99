export const seat = 'Seat {number}';
