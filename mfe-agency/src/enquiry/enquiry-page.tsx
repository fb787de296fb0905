import { getEnquirySubject, sendEnquiry } from '@terrace/contracts/agencies/leads';
import type { ReplyOf } from '@terrace/contracts/core/operation';
import { LISTING_KINDS, type ListingKind } from '@terrace/contracts/rules/listings';
import {
  Link,
  type PageLoader,
  pageNotFound,
  useCall,
  useFailureMessage,
  useLanguage,
  usePageHead,
  useParams,
  useQuery,
  useSearch,
  useSession,
} from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { TextArea, TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Page, PageHeader, Panel } from '@terrace/ui/layout';
import { Lock } from '@terrace/ui/lock';
import { Picture } from '@terrace/ui/picture';
import { QueryState } from '@terrace/ui/query-state';
import { usePageStage } from '@terrace/ui/use-page-stage';
import { usePrefill } from '@terrace/ui/use-prefill';
import { MailCheck } from 'lucide-react';
import { useState } from 'react';
import shared from '../agency.module.css';
import { useLabels } from '../labels/use-labels.ts';
import { idIn, listingPath } from '../paths.ts';
import { useTyped } from '../use-typed.ts';
import styles from './enquiry.module.css';
import { getOpenHouses } from '@terrace/contracts/agencies/open-houses';
import { useHours } from '../open-houses/use-hours.ts';

type Subject = ReplyOf<typeof getEnquirySubject>['data'];

const inputOf = ({ kind, slug = '' }: Record<string, string>) => ({
  kind: LISTING_KINDS.find((one) => one === kind) ?? 'property',
  slug_id: slug,
});

export const load: PageLoader = async ({ read, params }) => {
  if (inputOf(params).kind !== params.kind) throw pageNotFound();
  await read(getEnquirySubject, inputOf(params));
};

interface EnquiryFormProps {
  kind: ListingKind;
  subject: Subject;
  isViewing: boolean;
  openHouse: number | undefined;
  onSent: (email: string) => void;
}

function EnquiryForm({ kind, subject, isViewing, openHouse, onSent }: EnquiryFormProps) {
  const label = useLabels();
  const call = useCall();
  const { user } = useSession();
  const { code } = useLanguage();
  const nameField = usePrefill(user?.name);
  const emailField = usePrefill(user?.email);
  const { keeper, forget } = useTyped(`${kind}.${subject.id}`);

  async function send(values: FormValues) {
    const email = values.text('email');
    await call(sendEnquiry, {
      [`${kind}_id`]: subject.id,
      name: values.text('name'),
      email,
      mobile: values.text('mobile'),
      message: values.text('message'),
      viewing_times: values.text('viewing_times'),
      website: values.text('website'),
      open_house: openHouse,
      language: code,
    });
    forget();
    onSent(email);
  }
  return (
    <div {...keeper}>
      <Form onSubmit={send}>
        <TextField
          name="name"
          label={label('field.name')}
          ref={nameField}
          autoComplete="name"
          maxLength={100}
          dir="auto"
          required
        />
        <TextField
          name="email"
          type="email"
          label={label('field.email')}
          ref={emailField}
          autoComplete="email"
          dir="ltr"
          required
        />
        <TextField
          name="mobile"
          type="tel"
          label={label('field.phone')}
          autoComplete="tel"
          maxLength={30}
          dir="ltr"
          optional
        />
        {isViewing && (
          <TextField
            name="viewing_times"
            label={label('enquiry.times')}
            hint={label('enquiry.timesHint')}
            maxLength={200}
            dir="auto"
            required
          />
        )}
        <TextArea
          name="message"
          label={label('field.message')}
          defaultValue={
            openHouse ? label('open.bookText') : isViewing ? label('enquiry.visitText') : undefined
          }
          maxLength={4000}
          required
        />
        <div hidden>
          <input name="website" aria-label="Website" tabIndex={-1} autoComplete="off" />
        </div>
        <p className={shared.note}>
          {label(subject.is_agency ? 'enquiry.readByAgency' : 'enquiry.readByOwner')}
        </p>
        <SubmitButton>{label('enquiry.send')}</SubmitButton>
      </Form>
    </div>
  );
}

export default function EnquiryPage() {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const input = inputOf(useParams());
  const query = useQuery(getEnquirySubject, input);
  const isViewing = useSearch().has('viewing');
  const [sentFrom, setSentFrom] = useState('');
  const hours = useHours();
  const openHouse = idIn(useSearch().get('open_house'));
  const id = query.reply?.data.id;
  const offered = useQuery(getOpenHouses, openHouse && id ? { id } : null).reply?.data;
  const booking = offered?.find((one) => one.id === openHouse);
  const title = label(openHouse ? 'open.book' : isViewing ? 'enquiry.visit' : 'enquiry.ask');
  const listing = listingPath(input.kind, input.slug_id);
  usePageHead({ title, noIndex: true });
  usePageStage(sentFrom !== '');

  if (sentFrom)
    return (
      <Page width="narrow">
        <EmptyState
          icon={MailCheck}
          heading="h1"
          title={label(booking ? 'open.done' : 'enquiry.sent')}
          action={<ButtonLink to={listing}>{label('enquiry.back')}</ButtonLink>}
        >
          {booking
            ? label('open.doneText', { when: hours(booking), email: sentFrom })
            : label('enquiry.sentText', { email: sentFrom })}
        </EmptyState>
      </Page>
    );
  if (query.error?.key === 'enquiry_locked')
    return (
      <Page width="narrow">
        <PageHeader title={title} />
        <Lock
          title={label('locked.title')}
          packages={label('locked.packages')}
          signIn={label('locked.signIn')}
          isPrerendered={query.isPrerendered}
        >
          {failureMessage(query.error)}
        </Lock>
      </Page>
    );
  return (
    <Page width="narrow">
      <PageHeader title={title} description={booking && hours(booking)} />
      <QueryState query={query}>
        {({ data }) => (
          <>
            <div className={styles.subject}>
              <Picture src={data.title_image} alt="" sizes="96px" ratio="4 / 3" seed={data.id} />
              <p>
                <Link to={listing}>
                  <bdi>{data.title}</bdi>
                </Link>
                <br />
                <bdi className={shared.note}>{data.city}</bdi>
              </p>
            </div>
            <Panel>
              <EnquiryForm
                kind={input.kind}
                subject={data}
                isViewing={isViewing}
                openHouse={openHouse}
                onSent={setSentFrom}
              />
            </Panel>
          </>
        )}
      </QueryState>
    </Page>
  );
}
