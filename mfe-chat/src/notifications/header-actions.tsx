import { Row } from '@terrace/ui/layout';
import MessagesIcon from '../header/messages-icon.tsx';
import { UnsupportedBanner } from '../push/unsupported-banner.tsx';
import { usePushUpkeep } from '../push/use-push.ts';
import { Bell } from './bell.tsx';

/** On every page of somebody who is signed in, so it also hosts what push needs on every page. */
export default function HeaderActions() {
  usePushUpkeep();
  return (
    <Row gap={1}>
      <MessagesIcon />
      <Bell />
      <UnsupportedBanner />
    </Row>
  );
}
