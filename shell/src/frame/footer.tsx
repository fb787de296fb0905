import { withLanguage } from '@terrace/contracts/rules/routes';
import { Link, useLanguage, useLocation, useSettings } from '@terrace/sdk';
import styles from './footer.module.css';
import { useLabels } from './labels/use-labels.ts';
import { Logo } from './logo.tsx';
import { MenuLinks } from './menus.tsx';

function Languages() {
  const label = useLabels();
  const settings = useSettings();
  const current = useLanguage();
  const { pathname, search } = useLocation();
  if (settings.languages.length < 2) return null;
  return (
    <nav className={styles.languages} aria-label={label('languages')}>
      {settings.languages.map(({ code, name }) => (
        <a
          key={code}
          href={withLanguage(pathname + search, code, settings)}
          hrefLang={code}
          lang={code}
          aria-current={code === current.code ? 'true' : undefined}
        >
          {name}
        </a>
      ))}
      {current.is_model_translated && <span>({label('modelTranslated')})</span>}
    </nav>
  );
}

/** The setting holds either the store's address or the app's number. */
const appStoreAddress = (setting: string) =>
  setting.startsWith('https://')
    ? setting
    : `https://apps.apple.com/app/id${setting.replace(/\D/g, '')}`;

export function Footer() {
  const label = useLabels();
  const { company_name: site, appstore_id: appStore, outbox_url: outbox } = useSettings();
  return (
    <footer className={styles.footer}>
      <div className={styles.top}>
        <div className={styles.about}>
          <Logo />
          <p>{label('tagline')}</p>
        </div>
        <nav className={styles.links} aria-label={label('footerMenu')}>
          <MenuLinks area="main" />
          <MenuLinks area="footer" />
          {appStore && <a href={appStoreAddress(appStore)}>{label('getApp')}</a>}
          {outbox && <Link to={new URL(outbox).pathname}>{label('outbox')}</Link>}
        </nav>
      </div>
      <div className={styles.bottom}>
        <span>© {site}</span>
        <Languages />
        <span>{label('credit')}</span>
      </div>
    </footer>
  );
}
