export const quoted = '“{title}”';
