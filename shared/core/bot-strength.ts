/** How well a bot plays, in either game. */
export const BOT_STRENGTHS = ['easy', 'normal', 'hard'] as const;
export type BotStrength = (typeof BOT_STRENGTHS)[number];
