import {
  addFaq,
  arrangeList,
  changeFaq,
  listAllFaqs,
  removeFaq,
} from '@terrace/contracts/catalogue/admin-content';
import type { Faq } from '@terrace/contracts/catalogue/content';
import { truncate, useCall } from '@terrace/sdk';
import { TextArea, TextField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { CircleHelp } from 'lucide-react';
import { Detail } from '../kit/data-table.tsx';
import { ManagedList } from '../kit/editing/managed-list.tsx';
import { FormDialog } from '../kit/form-dialog.tsx';
import { useFreshQuery } from '../kit/use-fresh-query.ts';
import { useLabels } from '../labels/use-labels.ts';

export default function FaqsPage() {
  const label = useLabels();
  const call = useCall();

  function save(id: number | undefined, values: FormValues) {
    const fields = { question: values.text('question'), answer: values.text('answer') };
    return id ? call(changeFaq, { id, ...fields }) : call(addFaq, fields);
  }

  return (
    <ManagedList<Faq>
      title={label('faqs.title')}
      description={label('faqs.intro')}
      icon={CircleHelp}
      add={label('questions.add')}
      query={useFreshQuery(listAllFaqs, {})}
      columns={[
        {
          heading: label('manage.question'),
          cell: ({ question, answer }) => (
            <>
              <bdi>{question}</bdi>
              <Detail>
                <bdi>{truncate(answer, 90)}</bdi>
              </Detail>
            </>
          ),
        },
      ]}
      nameOf={({ question }) => question}
      onArrange={(ids) => call(arrangeList, { list: 'faqs', ids })}
      onDelete={({ id }) => call(removeFaq, { id })}
      editor={({ item, onClose }) => (
        <FormDialog
          title={item?.question ?? label('questions.add')}
          size="large"
          onSubmit={(values) => save(item?.id, values)}
          onClose={onClose}
        >
          <TextField
            name="question"
            label={label('manage.question')}
            defaultValue={item?.question}
            required
            maxLength={300}
            dir="auto"
          />
          <TextArea
            name="answer"
            label={label('faqs.answer')}
            defaultValue={item?.answer}
            required
            maxLength={5000}
            rows={7}
          />
        </FormDialog>
      )}
    />
  );
}
