import { withLanguage } from '@terrace/contracts/rules/routes';
import type { ComponentProps } from 'react';
import { useLanguage } from '../labels/use-labels.ts';
import { useSettings } from '../store/hooks.ts';
import type { NavigateOptions } from './navigate.ts';

interface LinkProps extends Omit<ComponentProps<'a'>, 'href'>, NavigateOptions {
  /** A path on this site, without a language prefix. */
  to: string;
}

/** A plain anchor in the page's language. The shell follows it without a reload. */
export function Link({ to, replace, keepScroll, children, ...anchor }: LinkProps) {
  const href = withLanguage(to, useLanguage().code, useSettings());
  return (
    <a
      href={href}
      data-replace={replace || undefined}
      data-keep-scroll={keepScroll || undefined}
      {...anchor}
    >
      {children}
    </a>
  );
}

export const linkOptions = ({ dataset }: HTMLAnchorElement): NavigateOptions => ({
  replace: 'replace' in dataset,
  keepScroll: 'keepScroll' in dataset,
});
