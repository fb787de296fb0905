import { sendContactMessage } from '@terrace/contracts/catalogue/content';
import { type PageLoader, useCall, useSession } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { TextArea, TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Columns, Page, PageHeader, Panel } from '@terrace/ui/layout';
import { usePageStage } from '@terrace/ui/use-page-stage';
import { usePrefill } from '@terrace/ui/use-prefill';
import { MailCheck } from 'lucide-react';
import { useState } from 'react';
import { useLabels } from '../labels/use-content-labels.ts';
import { SEARCH_PATH } from '../paths.ts';
import styles from './content.module.css';
import { readSeo, useDescribedPage } from './page-description.ts';

export const load: PageLoader = ({ read }) => readSeo(read);

function ContactForm({ onSent }: { onSent: () => void }) {
  const label = useLabels();
  const call = useCall();
  const emailField = usePrefill(useSession().user?.email);
  async function send(values: FormValues) {
    await call(sendContactMessage, {
      first_name: values.text('first_name'),
      last_name: values.text('last_name'),
      email: values.text('email'),
      subject: values.text('subject'),
      message: values.text('message'),
      website: values.text('website'),
    });
    onSent();
  }
  return (
    <Form onSubmit={send}>
      <Columns>
        <TextField
          name="first_name"
          label={label('contact.firstName')}
          autoComplete="given-name"
          maxLength={100}
          required
        />
        <TextField
          name="last_name"
          label={label('contact.lastName')}
          autoComplete="family-name"
          maxLength={100}
          optional
        />
      </Columns>
      <TextField
        name="email"
        type="email"
        label={label('contact.email')}
        autoComplete="email"
        ref={emailField}
        required
      />
      <TextField
        name="subject"
        label={label('contact.subject')}
        maxLength={200}
        dir="auto"
        required
      />
      <TextArea
        name="message"
        label={label('contact.message')}
        rows={6}
        maxLength={5000}
        required
      />
      <input name="website" className={styles.trap} tabIndex={-1} autoComplete="off" aria-hidden />
      <SubmitButton>{label('contact.send')}</SubmitButton>
    </Form>
  );
}

export default function ContactPage() {
  const label = useLabels();
  const [isSent, setIsSent] = useState(false);
  usePageStage(isSent);
  const heading = { title: label('contact.title'), description: label('contact.intro') };
  useDescribedPage('contact-us', heading);
  return (
    <Page width="medium">
      <PageHeader {...heading} />
      <Panel>
        {isSent ? (
          <EmptyState
            icon={MailCheck}
            title={label('contact.sentTitle')}
            role="alert"
            action={<ButtonLink to={SEARCH_PATH}>{label('search.browse')}</ButtonLink>}
          >
            {label('contact.sent')}
          </EmptyState>
        ) : (
          <ContactForm onSent={() => setIsSent(true)} />
        )}
      </Panel>
    </Page>
  );
}
