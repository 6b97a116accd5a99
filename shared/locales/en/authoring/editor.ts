export const messages = {
  'editor.noSuchDraft': 'That draft is no longer there.',
  'editor.unreadableDraft': 'This version of Oubliette cannot read that draft. It has been left as it is.',
  'editor.outOfStep': 'That change does not follow on from the saved draft, which must be saved whole.',
  'editor.unplayable': 'This scenario cannot be played yet. {cause}',
};
