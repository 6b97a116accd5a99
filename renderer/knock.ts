// If there is a game or a campaign to go back to, the app's host loads its rules at the first request.
// Made before all else, that request lets both sides load at once.
void window.oubliette?.request('saves.list', {});
