import {
  getVerificationFields,
  saveVerificationFields,
} from '@terrace/contracts/account/verification';
import { CHOICE_FIELD_TYPES } from '@terrace/contracts/rules/verification';
import { jsonb } from '@terrace/infra/database/json';
import { fieldRefusal, notFound } from '@terrace/infra/refusal';
import type { Database } from '../../../core/database.ts';
import { implement } from '../../../core/feature.ts';

export const readFields = (db: Database) =>
  db.selectFrom('verification_fields').selectAll().orderBy('position').execute();

async function presentForm(db: Database) {
  const data = await readFields(db);
  return { data, total: data.length };
}

export const getVerificationFieldsRoute = implement(getVerificationFields, ({ db }) =>
  presentForm(db),
);

export const saveVerificationFieldsRoute = implement(
  saveVerificationFields,
  async ({ db, input }) => {
    await db.transaction().execute(async (transaction) => {
      const kept: number[] = [];
      for (const [position, { id, options, ...field }] of input.fields.entries()) {
        const isChoice = CHOICE_FIELD_TYPES.some((type) => type === field.field_type);
        if (isChoice && options.length === 0) {
          throw fieldRefusal(`fields.${position}.options`, 'required', 'This is required.');
        }
        const row = { ...field, position, options: jsonb(isChoice ? [...new Set(options)] : []) };
        const saved = await (id === undefined
          ? transaction
              .insertInto('verification_fields')
              .values(row)
              .returning('id')
              .executeTakeFirst()
          : transaction
              .updateTable('verification_fields')
              .set(row)
              .where('id', '=', id)
              .returning('id')
              .executeTakeFirst());
        if (!saved) throw notFound('The field');
        kept.push(saved.id);
      }
      await transaction.deleteFrom('verification_fields').where('id', 'not in', kept).execute();
    });
    return { message: 'The form is saved.', ...(await presentForm(db)) };
  },
);
