// The app's host loads its rules at the first request. Made before all else, it lets both sides load at once.
void window.oubliette?.request('saves.list', {});
