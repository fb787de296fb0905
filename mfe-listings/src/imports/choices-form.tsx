import { type ImportReport, recheckImport } from '@terrace/contracts/imports/imports';
import { hasOwnColumns, IMPORT_FIELDS } from '@terrace/contracts/rules/imports';
import { readTypedNumber, writeTypedNumber } from '@terrace/contracts/rules/typed-number';
import { useCall, useLanguage, useSettings } from '@terrace/sdk';
import { Checkbox, SelectField, TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Columns, Panel } from '@terrace/ui/layout';
import { useLabels } from '../labels/use-labels.ts';
import { Table } from '../manage/table.tsx';

const RATE_DECIMALS = 12;

function ColumnTable({ columns }: Pick<ImportReport, 'columns'>) {
  const label = useLabels();
  return (
    <Table
      label={label('import.columns')}
      headings={[label('import.column'), label('import.example'), label('import.readAs')]}
    >
      {columns.map(({ name, example, field }, index) => (
        <tr key={index}>
          <td>
            <bdi>{name}</bdi>
          </td>
          <td>
            <bdi>{example}</bdi>
          </td>
          <td>
            <SelectField
              name={`column.${index}`}
              label={label('import.readColumnAs', { name })}
              hideLabel
              defaultValue={field ?? ''}
            >
              <option value="">{label('import.ignore')}</option>
              {IMPORT_FIELDS.map((value) => (
                <option key={value} value={value}>
                  {label(`column.${value}`)}
                </option>
              ))}
            </SelectField>
          </td>
        </tr>
      ))}
    </Table>
  );
}

/** How a file is read. Any change has to be checked before the import can start. */
export function ChoicesForm({ report, onEdit }: { report: ImportReport; onEdit: () => void }) {
  const label = useLabels();
  const call = useCall();
  const { code } = useLanguage();
  const { currency_code: siteCurrency } = useSettings();
  const columns = report.format && hasOwnColumns(report.format) ? report.columns : [];
  const rateOf = (values: FormValues) => readTypedNumber(values.text('rate'), code, RATE_DECIMALS);

  const submit = (values: FormValues) =>
    call(recheckImport, {
      id: report.id,
      source: values.text('source'),
      currency: values.text('currency') || undefined,
      rate: rateOf(values),
      photos: values.checked('photos'),
      mapping: columns.map(({ name }, index) => ({
        column: name,
        field: IMPORT_FIELDS.find((field) => field === values.text(`column.${index}`)),
      })),
    });

  return (
    <Form
      onSubmit={submit}
      onInput={onEdit}
      validate={(values) => ({
        rate: values.text('rate').trim() && !rateOf(values) ? label('problem.number') : undefined,
      })}
    >
      <Panel title={label('import.choices')} description={label('import.choicesIntro')}>
        <Columns>
          <SelectField
            name="currency"
            label={label('import.currency')}
            defaultValue={report.currency ?? ''}
          >
            <option value="">{label('import.currencyOwn', { currency: siteCurrency })}</option>
            {Intl.supportedValuesOf('currency').map((currency) => (
              <option key={currency}>{currency}</option>
            ))}
          </SelectField>
          <TextField
            name="rate"
            label={label('import.rate')}
            hint={label('import.rateHint', { currency: siteCurrency })}
            defaultValue={report.rate ? writeTypedNumber(report.rate, code, RATE_DECIMALS) : ''}
            inputMode="decimal"
            optional
          />
          <TextField
            name="source"
            label={label('import.source')}
            hint={label('import.sourceHint')}
            defaultValue={report.source}
            maxLength={100}
            dir="auto"
            required
          />
        </Columns>
        <Checkbox
          name="photos"
          label={label('import.fetchPhotos')}
          defaultChecked={report.photos}
        />
        {columns.length > 0 && <ColumnTable columns={columns} />}
        <SubmitButton variant="secondary">{label('import.recheck')}</SubmitButton>
      </Panel>
    </Form>
  );
}
