import { createContext } from 'react';
import type { ConsoleEntry } from './entry.ts';

export type MenuEntry = NonNullable<ConsoleEntry['menu']> & { path: string };

/** The navigation's entries for the person who is signed in. */
export const MenuContext = createContext<MenuEntry[]>([]);
