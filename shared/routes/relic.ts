export const relicRoutes = {} as const;
