import { getWebSettings, type WebSettings } from '@terrace/contracts/platform/settings';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { implement, type RequestContext } from '../../core/feature.ts';
import type { User } from '../accounts/tables.ts';
import { usesOutbox } from '../mail/mailer.ts';

export async function presentWebSettings(
  call: RequestContext & { user: User | undefined },
): Promise<WebSettings> {
  const { db, settings, imageUrl } = call;
  const [languages, prices] = await Promise.all([
    db.selectFrom('languages').select(['id', 'code', 'name', 'rtl']).orderBy('id').execute(),
    db
      .selectFrom('properties')
      .select(({ fn }) => [
        fn.min<number | null>('price_minor').as('lowest'),
        fn.max<number | null>('price_minor').as('highest'),
      ])
      .where((row) => row.ref('is_public'))
      .executeTakeFirstOrThrow(),
  ]);
  return {
    ...settings,
    selected_currency_data: { code: settings.currency_code, symbol: settings.currency_symbol },
    web_logo: imageUrl(settings.logo_image),
    web_favicon: imageUrl(settings.favicon_image),
    web_placeholder_logo: imageUrl(settings.placeholder_image),
    languages,
    content_sources: call.features.flatMap((feature) => feature.contentSources?.(call) ?? []),
    min_price: toMajorUnits(prices.lowest ?? 0, settings.currency_code),
    max_price: toMajorUnits(prices.highest ?? 0, settings.currency_code),
    verification_status: call.user?.verification_status ?? 'initial',
    outbox_url: usesOutbox(call.config) ? `${call.origin}/outbox` : '',
  };
}

export const webSettingsRoute = implement(getWebSettings, async (call) => ({
  data: await presentWebSettings(call),
}));
