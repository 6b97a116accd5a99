export const playtestRoutes = {} as const;
