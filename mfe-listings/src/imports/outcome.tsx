import {
  confirmImport,
  type ImportReport,
  type PreviewListing,
} from '@terrace/contracts/imports/imports';
import { ROW_OUTCOMES } from '@terrace/contracts/rules/imports';
import { useCall, useFormat } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { Checkbox } from '@terrace/ui/field';
import { Form, SubmitButton } from '@terrace/ui/form';
import { Panel } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { useLabels } from '../labels/use-labels.ts';
import { KINDS } from '../listing-kinds.ts';
import { Table } from '../manage/table.tsx';
import { usePrice } from '../properties/use-price.ts';
import styles from './imports.module.css';

function PreviewRow({ listing }: { listing: PreviewListing }) {
  const label = useLabels();
  return (
    <tr>
      <td>
        <bdi>{listing.title}</bdi>
      </td>
      <td>
        <bdi>{listing.city}</bdi>
      </td>
      <td>{label(`offer.${listing.property_type}`)}</td>
      <td>{usePrice(listing)}</td>
    </tr>
  );
}

function StartButton({ report }: { report: ImportReport }) {
  const label = useLabels();
  const call = useCall();
  return (
    <Form
      onSubmit={(values) => call(confirmImport, { id: report.id, daily: values.checked('daily') })}
    >
      {report.is_feed && <Checkbox name="daily" label={label('feed.daily')} defaultChecked />}
      <SubmitButton>{label('import.confirm')}</SubmitButton>
    </Form>
  );
}

/** A finished import's counts; for a dry run, also its first listings and the way to start. */
export function Outcome({ report, isEdited }: { report: ImportReport; isEdited: boolean }) {
  const label = useLabels();
  const format = useFormat();
  const { is_dry_run: isDryRun, failure_reason: failure, preview } = report;
  if (failure) return <Notice tone="danger">{failure}</Notice>;
  const counts = [...ROW_OUTCOMES, ...(report.is_feed ? (['withdrawn'] as const) : [])];
  const headings = (['title', 'city', 'offer', 'price'] as const).map((name) =>
    label(`field.${name}`),
  );
  return (
    <Panel
      title={label(isDryRun ? 'import.wouldDo' : 'import.did')}
      description={label(isDryRun ? 'import.nothingYet' : 'import.didHint')}
    >
      <dl className={styles.counts}>
        {counts.map((name) => (
          <div key={name}>
            <dt>{label(`outcome.${name}`)}</dt>
            <dd>{format.number(report[name])}</dd>
          </div>
        ))}
      </dl>
      {isDryRun ? (
        <>
          <Table label={label('import.preview')} headings={headings}>
            {preview.map((listing, index) => (
              <PreviewRow key={index} listing={listing} />
            ))}
          </Table>
          {isEdited ? <Notice>{label('import.edited')}</Notice> : <StartButton report={report} />}
        </>
      ) : (
        <div>
          <ButtonLink to={KINDS.property.list} variant="primary">
            {label('import.see')}
          </ButtonLink>
        </div>
      )}
    </Panel>
  );
}
