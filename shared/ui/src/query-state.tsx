import type { ApiFailure } from '@terrace/contracts/core/rendering';
import { useFailureMessage } from '@terrace/sdk';
import { CircleSlash, CloudOff, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import { useLabels } from './labels/use-labels.ts';
import { Loader } from './loading.tsx';

interface QueryStateProps<Reply> {
  query: {
    reply: Reply | undefined;
    error: ApiFailure | undefined;
    isFetching: boolean;
    retry: () => void;
  };
  /** A skeleton in the shape of the content. A spinner by default. */
  loading?: ReactNode;
  children: (reply: Reply) => ReactNode;
}

/** Gives a `useQuery` result its loading and error states, so that a screen draws only its data. */
export function QueryState<Reply>({
  query,
  loading = <Loader />,
  children,
}: QueryStateProps<Reply>) {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  if (query.reply !== undefined) return children(query.reply);
  if (!query.error) return loading;
  // The server has answered, and would answer the same again.
  if ([403, 404, 410].includes(query.error.status)) {
    return (
      <EmptyState icon={CircleSlash} title={label('refusedTitle')} role="alert">
        {failureMessage(query.error)}
      </EmptyState>
    );
  }

  const retry = (
    <Button icon={RotateCw} onClick={query.retry}>
      {label('retry')}
    </Button>
  );
  return (
    <EmptyState isFailure icon={CloudOff} title={label('errorTitle')} action={retry} role="alert">
      {failureMessage(query.error)}
    </EmptyState>
  );
}
