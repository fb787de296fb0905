import { requestAdvertisement } from '@terrace/contracts/listings/advertisements';
import {
  deleteProject,
  renewProject,
  setProjectActive,
} from '@terrace/contracts/listings/own-projects';
import {
  deleteProperty,
  markProperty,
  renewProperty,
  setPropertyActive,
} from '@terrace/contracts/listings/own-properties';
import {
  type ListingKind,
  NEXT_PROPERTY_TYPE,
  PROPERTY_TYPES,
  type PropertyType,
} from '@terrace/contracts/rules/listings';
import { navigate, useCall, useLocation, useSettings } from '@terrace/sdk';
import {
  CalendarPlus,
  CircleCheck,
  Eye,
  EyeOff,
  type LucideIcon,
  Megaphone,
  Trash2,
  Undo2,
} from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { KINDS } from '../listing-kinds.ts';
import { isPublic, type OwnListing } from './own-listing.ts';

export interface ListingAction {
  name: string;
  icon: LucideIcon;
  /** What to ask first, for an action that costs something or cannot be undone. */
  question?: string;
  isDestructive?: boolean;
  done: string;
  run: () => Promise<unknown>;
}

export interface Managed {
  kind: ListingKind;
  listing: OwnListing & { property_type?: PropertyType };
}

/** What its owner can do to a listing in the state that it is in. */
export function useActions({ kind, listing }: Managed): ListingAction[] {
  const label = useLabels();
  const call = useCall();
  const settings = useSettings();
  const { pathname } = useLocation();
  const { id, title, property_type: type } = listing;
  const isProperty = kind === 'property';
  const isApproved = listing.request_status === 'approved';
  const status = listing.status === 0;
  const next = type && NEXT_PROPERTY_TYPE[type];
  const isClosed = type === 'sold' || type === 'rented';

  const actions: (ListingAction | false | undefined)[] = [
    listing.can_renew && {
      name: label('action.renew'),
      icon: CalendarPlus,
      question: label('ask.renew', { title }),
      done: label('done.renew'),
      run: () => call(isProperty ? renewProperty : renewProject, { id }),
    },
    isPublic(listing) &&
      !listing.advertisement_status &&
      !isClosed && {
        name: label('action.promote'),
        icon: Megaphone,
        question: label('ask.promote', { title, days: settings.advertisement_days }),
        done: label('done.promote'),
        run: () => call(requestAdvertisement, { feature_for: kind, [`${kind}_id`]: id }),
      },
    next &&
      (isApproved || isClosed) && {
        name: label(`action.mark.${next}`),
        icon: isClosed ? Undo2 : CircleCheck,
        done: label('done.mark'),
        run: () =>
          call(markProperty, {
            property_id: id,
            status: PROPERTY_TYPES.indexOf(next) as 0 | 1 | 2 | 3,
          }),
      },
    isApproved && {
      name: label(status ? 'action.activate' : 'action.deactivate'),
      icon: status ? Eye : EyeOff,
      done: label(status ? 'done.activate' : 'done.deactivate'),
      run: () =>
        isProperty
          ? call(setPropertyActive, { property_id: id, status })
          : call(setProjectActive, { project_id: id, status }),
    },
    {
      name: label('action.delete'),
      icon: Trash2,
      question: label('ask.delete', { title }),
      isDestructive: true,
      done: label('done.delete'),
      async run() {
        await call(isProperty ? deleteProperty : deleteProject, { id });
        if (pathname !== KINDS[kind].list) navigate(KINDS[kind].list, { replace: true });
      },
    },
  ];
  return actions.flatMap((action) => action || []);
}
