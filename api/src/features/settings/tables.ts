import type { Generated } from 'kysely';

export interface SettingTables {
  settings: { name: string; value: unknown };
  currency_conversions: {
    id: Generated<number>;
    from_currency: string;
    to_currency: string;
    /** Between minor units. */
    factor: number;
    significant_digits: number | null;
    created_at: Generated<Date>;
  };
  languages: {
    id: Generated<number>;
    code: string;
    name: string;
    rtl: Generated<boolean>;
    labels: Generated<Record<string, string>>;
  };
}
