import { getSignInOptions, type SignInOptions } from '@terrace/contracts/account/sign-in';
import { type PageLoader, useQuery } from '@terrace/sdk';
import { QueryState } from '@terrace/ui/query-state';
import type { ReactNode } from 'react';

export const loadOptions: PageLoader = ({ read }) => read(getSignInOptions, {});

export function WithOptions({ children }: { children: (options: SignInOptions) => ReactNode }) {
  return (
    <QueryState query={useQuery(getSignInOptions, {})}>{({ data }) => children(data)}</QueryState>
  );
}
