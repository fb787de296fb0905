import { id } from '@terrace/contracts/core/fields';
import { conversationPath } from '@terrace/contracts/rules/chat';
import { calendarPath } from '@terrace/contracts/rules/viewings';
import { publicOrigin } from '@terrace/infra/http-server';
import { notFound } from '@terrace/infra/refusal';
import type { FastifyInstance } from 'fastify';
import ical, { ICalAlarmType, ICalEventStatus } from 'ical-generator';
import { z } from 'zod';
import { findCaller, requireUser } from '../../../core/access.ts';
import { addressFields } from '../../../core/request-fields.ts';
import type { Services } from '../../../core/services.ts';
import { validateInput } from '../../../core/validate-input.ts';
import { viewingsOf } from './stored-viewings.ts';

const ALARM_SECONDS = 3600;

const calendarRequest = z.object({ id });

/** Times are in UTC, which every calendar turns into its owner's zone, summer time included. */
export function serveCalendar(server: FastifyInstance, services: Services) {
  server.get(`/${calendarPath(':id')}`, async (request, reply) => {
    const user = requireUser(await findCaller(services, request));
    const input = validateInput(calendarRequest, addressFields(request));
    const viewing = await viewingsOf(services.db, user.id)
      .select(['properties.address', 'properties.city', 'properties.state', 'properties.country'])
      .where('viewings.id', '=', input.id)
      .executeTakeFirst();
    if (!viewing?.agreed_time) throw notFound('The viewing');

    const { agreed_time: start, address, city, state, country } = viewing;
    const link = publicOrigin(services.config, request) + conversationPath(viewing);
    const isOn = viewing.status === 'accepted';
    const calendar = ical({ prodId: { company: 'Terrace', product: 'Viewings' } });
    calendar.createEvent({
      id: viewing.calendar_uid,
      sequence: viewing.calendar_sequence,
      status: isOn ? ICalEventStatus.CONFIRMED : ICalEventStatus.CANCELLED,
      start,
      end: new Date(start.getTime() + viewing.minutes * 60_000),
      summary: `Viewing: ${viewing.title}`,
      location: [address, city, state, country].filter(Boolean).join(', '),
      description: [viewing.name && `With ${viewing.name}`, viewing.note, link]
        .filter(Boolean)
        .join('\n\n'),
      alarms: isOn ? [{ type: ICalAlarmType.display, trigger: ALARM_SECONDS }] : [],
    });
    return reply
      .type('text/calendar; charset=utf-8')
      .header('content-disposition', 'attachment; filename="viewing.ics"')
      .header('cache-control', 'no-store')
      .send(`${calendar.toString()}\r\n`);
  });
}
