export const editorRoutes = {} as const;
