export const preRouterSettings = {};
