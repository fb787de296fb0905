// The names under which a remote exposes its modules, and under which the shell asks for them.
// Published remotes outlive shells, so these never change.

export const exposedPage = (routePath: string) => `page${routePath.replaceAll('/', '~')}`;

export const exposedFill = (slotName: string) => `fill~${slotName}`;
