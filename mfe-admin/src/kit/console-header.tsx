import { usePageHead } from '@terrace/sdk';
import { PageHeader } from '@terrace/ui/layout';
import type { ComponentProps } from 'react';

/** A page's heading, which is also its title in the browser. */
export function ConsoleHeader(props: ComponentProps<typeof PageHeader> & { title: string }) {
  usePageHead({ title: props.title });
  return <PageHeader {...props} />;
}
