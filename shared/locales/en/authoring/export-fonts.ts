export const cause = {
  lettersLost:
    'The fonts have Latin, Greek and Cyrillic letters only. These were printed with no accent, or as a question mark: {letters}',
};
