import { PAYMENT_TYPES, TRANSACTION_STATUSES } from '@terrace/contracts/rules/payments';
import { navigate, useSearch } from '@terrace/sdk';
import { SelectField } from '@terrace/ui/field';
import { Columns } from '@terrace/ui/layout';
import { useLabels } from '../labels/use-labels.ts';
import { TRANSACTIONS_PATH } from '../paths.ts';

/** The filters in an address. A value that is not a choice is no filter. */
export const filtersIn = (search: URLSearchParams) => ({
  payment_type: PAYMENT_TYPES.find((type) => type === search.get('payment_type')),
  status: TRANSACTION_STATUSES.find((status) => status === search.get('status')),
});

export function TransactionFilters() {
  const label = useLabels();
  const filters = filtersIn(useSearch());

  function field(name: keyof typeof filters, choices: [value: string, text: string][]) {
    function change(value: string) {
      const chosen = Object.entries({ ...filters, [name]: value }).flatMap(([key, choice]) =>
        choice ? [[key, choice]] : [],
      );
      const query = chosen.length > 0 ? `?${new URLSearchParams(chosen).toString()}` : '';
      navigate(TRANSACTIONS_PATH + query, { replace: true, keepScroll: true });
    }
    return (
      <SelectField
        name={name}
        label={label(`filter.${name}`)}
        value={filters[name] ?? ''}
        onChange={({ target }) => change(target.value)}
      >
        <option value="">{label('filter.all')}</option>
        {choices.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </SelectField>
    );
  }

  return (
    <Columns>
      {field(
        'payment_type',
        PAYMENT_TYPES.map((type) => [type, label(`paymentType.${type}`)]),
      )}
      {field(
        'status',
        TRANSACTION_STATUSES.map((status) => [status, label(`paymentStatus.${status}`)]),
      )}
    </Columns>
  );
}
