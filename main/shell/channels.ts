export const REQUEST_CHANNEL = 'oubliette:request';
export const NOTICE_CHANNEL = 'oubliette:notice';
