/** `action` is the header's call-to-action button; `account` is the signed-in person's menu. */
export const MENU_AREAS = ['main', 'action', 'account', 'footer'] as const;

export const MENU_ICONS = [
  'bell',
  'building',
  'card',
  'dashboard',
  'heart',
  'home',
  'megaphone',
  'message',
  'package',
  'plus',
  'search',
  'settings',
  'shield',
  'user',
] as const;

export type MenuIcon = (typeof MENU_ICONS)[number];
