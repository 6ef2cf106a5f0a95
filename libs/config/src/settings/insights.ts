export const insightSettings = {};
