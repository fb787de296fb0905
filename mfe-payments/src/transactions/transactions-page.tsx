import { getTransactions } from '@terrace/contracts/payments/transactions';
import { type PageLoader, usePageHead, useQuery, useSearch } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { Page, PageHeader } from '@terrace/ui/layout';
import { pageRange, Pagination } from '@terrace/ui/pagination';
import { QueryState } from '@terrace/ui/query-state';
import { ReceiptText } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { PACKAGES_PATH, TRANSACTIONS_PATH } from '../paths.ts';
import { TransactionList } from './transaction-list.tsx';

const PAGE_SIZE = 20;

export const load: PageLoader = ({ read, search }) =>
  read(getTransactions, pageRange(search, PAGE_SIZE), { fresh: true });

function NothingHere({ total }: { total: number }) {
  const label = useLabels();
  if (total > 0) {
    const newest = <ButtonLink to={TRANSACTIONS_PATH}>{label('transactions.newest')}</ButtonLink>;
    return (
      <EmptyState icon={ReceiptText} title={label('transactions.pastEndTitle')} action={newest} />
    );
  }
  const seePackages = (
    <ButtonLink to={PACKAGES_PATH} variant="primary">
      {label('packages.see')}
    </ButtonLink>
  );
  return (
    <EmptyState icon={ReceiptText} title={label('transactions.emptyTitle')} action={seePackages}>
      {label('transactions.empty')}
    </EmptyState>
  );
}

export default function TransactionsPage() {
  const label = useLabels();
  const transactions = useQuery(getTransactions, pageRange(useSearch(), PAGE_SIZE));
  usePageHead({ title: label('transactions.title') });
  return (
    <Page width="medium">
      <PageHeader title={label('transactions.title')} description={label('transactions.intro')} />
      <QueryState query={transactions}>
        {({ data, total }) =>
          data.length === 0 ? (
            <NothingHere total={total} />
          ) : (
            <>
              <TransactionList transactions={data} />
              <Pagination total={total} pageSize={PAGE_SIZE} />
            </>
          )
        }
      </QueryState>
    </Page>
  );
}
