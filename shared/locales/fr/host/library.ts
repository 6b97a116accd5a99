export const quoted = '« {title} »';
