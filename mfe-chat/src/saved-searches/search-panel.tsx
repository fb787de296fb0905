import {
  changeSavedSearch,
  deleteSavedSearch,
  type SavedSearch,
  type SearchMatch,
} from '@terrace/contracts/notifications/saved-searches';
import { ALERT_FREQUENCIES, SEARCH_NAME_MAX_LENGTH } from '@terrace/contracts/rules/notifications';
import { Link, toast, useCall, useFormat } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { Button, ButtonLink } from '@terrace/ui/button';
import { ChoiceGroup } from '@terrace/ui/choice-group';
import { Dialog } from '@terrace/ui/dialog';
import { TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Panel, Row } from '@terrace/ui/layout';
import { Picture } from '@terrace/ui/picture';
import { Bell, BellOff, Pencil, Search, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useAlertLabels } from '../labels/use-alert-labels.ts';
import styles from './search-panel.module.css';

interface DialogProps {
  search: SavedSearch;
  onClose: () => void;
}

function EditDialog({ search, onClose }: DialogProps) {
  const label = useAlertLabels();
  const call = useCall();
  async function save(values: FormValues) {
    const frequency = ALERT_FREQUENCIES.find((each) => each === values.text('frequency'));
    await call(changeSavedSearch, { id: search.id, name: values.text('name'), frequency });
    onClose();
  }
  return (
    <Dialog title={label('searches.editTitle')} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField
          name="name"
          label={label('searches.name')}
          defaultValue={search.name}
          maxLength={SEARCH_NAME_MAX_LENGTH}
          dir="auto"
          required
        />
        <ChoiceGroup
          name="frequency"
          label={label('searches.alerts')}
          look="segments"
          choices={ALERT_FREQUENCIES.map((value) => ({ value, label: label(`often.${value}`) }))}
          defaultValue={search.frequency}
        />
        <SubmitButton block>{label('searches.save')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

function DeleteDialog({ search, onClose }: DialogProps) {
  const label = useAlertLabels();
  const call = useCall();
  async function remove() {
    await call(deleteSavedSearch, { id: search.id });
    onClose();
    toast.success(label('searches.deleted'));
  }
  return (
    <Dialog title={label('searches.deleteTitle')} onClose={onClose}>
      <Form onSubmit={remove}>
        <p>{label('searches.deleteText', { name: search.name })}</p>
        <SubmitButton variant="danger" block>
          {label('searches.delete')}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

function Match({ match }: { match: SearchMatch }) {
  const format = useFormat();
  const { title, city, path, image, price, previous_price: previous } = match;
  return (
    <li>
      <Link to={path} className={styles.match}>
        <Picture src={image} alt="" sizes="80px" ratio="4 / 3" className={styles.picture} />
        <span>
          <strong>{price === null ? <bdi>{city}</bdi> : format.price(price)}</strong>{' '}
          {previous !== null && <s>{format.price(previous)}</s>}
          <span className={styles.title}>
            <bdi>{title}</bdi>
          </span>
        </span>
      </Link>
    </li>
  );
}

export function SearchPanel({ search }: { search: SavedSearch }) {
  const label = useAlertLabels();
  const [open, setOpen] = useState<'edit' | 'delete'>();
  const { name, frequency, summary, latest } = search;
  const dialog = { search, onClose: () => setOpen(undefined) };
  const isOff = frequency === 'off';

  const actions = (
    <>
      <ButtonLink to={search.path} size="small" icon={Search}>
        {label('searches.results')}
      </ButtonLink>
      <Button size="small" icon={Pencil} onClick={() => setOpen('edit')}>
        {label('searches.edit')}
      </Button>
      <Button
        size="small"
        variant="quiet"
        icon={Trash2}
        iconOnly
        aria-label={label('searches.delete')}
        onClick={() => setOpen('delete')}
      />
    </>
  );
  return (
    <Panel title={<bdi>{name}</bdi>} actions={actions} className={styles.panel}>
      <Row>
        <Badge tone={isOff ? 'warning' : 'accent'} icon={isOff ? BellOff : Bell}>
          {label(`alerting.${frequency}`)}
        </Badge>
        {[...new Set(summary)].map((filter) => (
          <Badge key={filter} className={styles.filter}>
            <bdi>{filter}</bdi>
          </Badge>
        ))}
      </Row>
      {latest.length > 0 && (
        <ul className={styles.matches} aria-label={label('searches.latest')}>
          {latest.map((match) => (
            <Match key={match.path} match={match} />
          ))}
        </ul>
      )}
      {open === 'edit' && <EditDialog {...dialog} />}
      {open === 'delete' && <DeleteDialog {...dialog} />}
    </Panel>
  );
}
