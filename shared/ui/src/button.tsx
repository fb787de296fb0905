import { Link } from '@terrace/sdk';
import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './button.module.css';
import { Spinner } from './loading.tsx';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium';
  icon?: LucideIcon;
  /** Fill the width. */
  block?: boolean;
  /** Show only the icon. Give it an `aria-label`. */
  iconOnly?: boolean;
  className?: string;
}

function splitLook<Props extends Look>(props: Props) {
  const {
    variant = 'secondary',
    size = 'medium',
    icon: Icon,
    block,
    iconOnly,
    className,
    ...rest
  } = props;
  return {
    className: clsx(
      styles.button,
      styles[variant],
      styles[size],
      block && styles.block,
      iconOnly && styles.iconOnly,
      className,
    ),
    icon: Icon && <Icon size={iconOnly ? 20 : 18} />,
    rest,
  };
}

/** A busy button ignores clicks but, unlike a disabled one, keeps the keyboard's focus. */
export function Button(props: Look & ComponentProps<'button'> & { busy?: boolean }) {
  const { className, icon, rest } = splitLook(props);
  const { busy, onClick, children, ...button } = rest;
  return (
    <button
      type="button"
      className={className}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...button}
    >
      {busy ? <Spinner /> : icon}
      {children}
    </button>
  );
}

export function ButtonLink(props: Look & ComponentProps<typeof Link>) {
  const { className, icon, rest } = splitLook(props);
  return (
    <Link className={className} {...rest}>
      {icon}
      {rest.children}
    </Link>
  );
}
