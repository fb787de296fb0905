import { conversationPath, WITH_OPERATOR } from '@terrace/contracts/rules/chat';
import { navigate, useSettings } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Dialog } from '@terrace/ui/dialog';
import { Ban, CalendarDays, LifeBuoy } from 'lucide-react';
import { useState } from 'react';
import { ActionMenu } from '../action-menu.tsx';
import { BlockedPeople } from '../blocking/blocked-people.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { UpcomingViewings } from '../viewings/upcoming-viewings.tsx';

export function InboxMenu() {
  const label = useLabels();
  const { company_name: name } = useSettings();
  const [dialog, setDialog] = useState<'viewings' | 'blocks'>();
  const close = () => setDialog(undefined);
  const actions = [
    {
      icon: LifeBuoy,
      label: label('operator.write', { name }),
      run: () => navigate(conversationPath(WITH_OPERATOR)),
    },
    { icon: Ban, label: label('block.list'), run: () => setDialog('blocks') },
  ];
  return (
    <>
      <Button
        variant="quiet"
        size="small"
        icon={CalendarDays}
        iconOnly
        aria-label={label('viewing.upcoming')}
        title={label('viewing.upcoming')}
        onClick={() => setDialog('viewings')}
      />
      <ActionMenu label={label('inbox.actions')} actions={actions} />
      {dialog === 'viewings' && (
        <Dialog title={label('viewing.upcoming')} onClose={close}>
          <UpcomingViewings onOpen={close} />
        </Dialog>
      )}
      {dialog === 'blocks' && (
        <Dialog title={label('block.list')} onClose={close}>
          <BlockedPeople />
        </Dialog>
      )}
    </>
  );
}
