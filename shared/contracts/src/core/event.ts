import { z } from 'zod';

/** A fact that one remote announces on the bus and others may hear. */
export interface BusEvent<Payload extends z.ZodObject = z.ZodObject> {
  kind: 'event';
  name: string;
  payload: Payload;
}

export type PayloadOf<Event extends BusEvent> = z.output<Event['payload']>;

export function defineEvent<Shape extends z.ZodRawShape>(
  name: string,
  payload: Shape,
): BusEvent<z.ZodObject<Shape>> {
  return { kind: 'event', name, payload: z.object(payload) };
}
