import type { BusEvent, PayloadOf } from '@terrace/contracts/core/event';
import { useEffect, useEffectEvent } from 'react';
import { filter, Subject } from 'rxjs';

const bus = new Subject<{ name: string; payload: unknown }>();

export function emit<Event extends BusEvent>({ name }: Event, payload: PayloadOf<Event>): void {
  bus.next({ name, payload });
}

/** Returns the function that stops listening. A listener that throws disturbs no other. */
export function listen<Event extends BusEvent>(
  event: Event,
  listener: (payload: PayloadOf<Event>) => void,
): () => void {
  const subscription = bus
    .pipe(filter(({ name }) => name === event.name))
    .subscribe(({ payload }) => listener(payload as PayloadOf<Event>));
  return () => subscription.unsubscribe();
}

/** Listens for as long as the component is mounted. */
export function useEvent<Event extends BusEvent>(
  event: Event,
  listener: (payload: PayloadOf<Event>) => void,
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => listen(event, (payload) => onEvent(payload)), [event]);
}
