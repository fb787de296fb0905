import { headerActions } from '@terrace/contracts/platform/shell';
import { SIGN_IN_PATH, signInPath } from '@terrace/contracts/rules/routes';
import { navigate, Slot, toast, useLocation, useSession, useSettings } from '@terrace/sdk';
import { Avatar } from '@terrace/ui/avatar';
import { Button, ButtonLink } from '@terrace/ui/button';
import { useForgetGoneDrafts } from '@terrace/ui/use-forget-gone-drafts';
import { Languages, LogOut, Menu } from 'lucide-react';
import styles from './header.module.css';
import { useLabels } from './labels/use-labels.ts';
import { LanguageLinks } from './language-links.tsx';
import { Logo } from './logo.tsx';
import { MenuLinks, useMenu } from './menus.tsx';

// The menus are popovers, so they open without script and close on Escape or a click outside.
const SITE_MENU = 'site-menu';
const LANGUAGE_MENU = 'language-menu';
const ACCOUNT_MENU = 'account-menu';

function Account() {
  const label = useLabels();
  const session = useSession();
  const { pathname, search } = useLocation();
  const { user } = session;

  if (!user) {
    const to = pathname === SIGN_IN_PATH ? pathname + search : signInPath(pathname + search);
    return (
      <ButtonLink to={to} variant="quiet" size="small" rel="nofollow" className={styles.signIn}>
        {label('signIn')}
      </ButtonLink>
    );
  }

  function signOut() {
    navigate('/');
    session.signOut();
    toast.info(label('signedOut'));
  }
  return (
    <>
      <button
        type="button"
        className={styles.avatar}
        popoverTarget={ACCOUNT_MENU}
        aria-label={label('accountMenu')}
      >
        <Avatar name={user.name} src={user.profile} size={36} />
      </button>
      <nav
        id={ACCOUNT_MENU}
        popover="auto"
        className={styles.menu}
        aria-label={label('accountMenu')}
      >
        <p className={styles.person}>
          <strong>{user.name}</strong>
          {user.email}
        </p>
        <MenuLinks area="account" withIcons />
        <hr />
        <button type="button" onClick={signOut}>
          <LogOut size={18} />
          {label('signOut')}
        </button>
      </nav>
    </>
  );
}

export function Header() {
  const label = useLabels();
  const hasLanguages = useSettings().languages.length > 1;
  useForgetGoneDrafts();
  const siteMenuButton = (
    <Button
      variant="quiet"
      size="small"
      icon={Menu}
      iconOnly
      popoverTarget={SITE_MENU}
      aria-label={label('openMenu')}
    />
  );
  return (
    <header className={styles.header}>
      <div className={styles.bar}>
        <Logo />
        <nav className={styles.links} aria-label={label('mainMenu')}>
          <div className={styles.rows}>
            <MenuLinks area="main" />
            <div className={styles.more}>{siteMenuButton}</div>
          </div>
        </nav>
        <div className={styles.actions}>
          {useMenu('action').map(({ href, label: text, Icon }) => (
            <ButtonLink key={href} to={href} size="small" icon={Icon}>
              {text}
            </ButtonLink>
          ))}
          {hasLanguages && (
            <Button
              variant="quiet"
              size="small"
              icon={Languages}
              iconOnly
              popoverTarget={LANGUAGE_MENU}
              aria-label={label('chooseLanguage')}
            />
          )}
        </div>
        <nav
          id={LANGUAGE_MENU}
          popover="auto"
          className={styles.menu}
          aria-label={label('chooseLanguage')}
        >
          <LanguageLinks />
        </nav>
        <div className={styles.account}>
          <Slot slot={headerActions} props={{}} className={styles.slot} />
          <Account />
        </div>
        <div className={styles.toggle}>{siteMenuButton}</div>
        <nav id={SITE_MENU} popover="auto" className={styles.menu} aria-label={label('openMenu')}>
          <MenuLinks area="main" />
          <hr />
          <MenuLinks area="action" withIcons />
          {hasLanguages && (
            <>
              <hr />
              <LanguageLinks />
            </>
          )}
        </nav>
      </div>
    </header>
  );
}
