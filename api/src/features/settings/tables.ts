import type { Generated } from 'kysely';

export interface SettingTables {
  settings: { name: string; value: unknown };
  languages: {
    id: Generated<number>;
    code: string;
    name: string;
    rtl: Generated<boolean>;
    labels: Generated<Record<string, string>>;
  };
}
