export const ROOT: string;
export function workspaceFolders(): string[];
export function linkWorkspaces(): void;
