import { z } from 'zod';

/** A place that one remote offers on its pages and others may fill. */
export interface SlotContract<Props extends z.ZodObject = z.ZodObject> {
  kind: 'slot';
  name: string;
  props: Props;
}

export type PropsOf<Slot extends SlotContract> = z.output<Slot['props']>;

export function defineSlot<Shape extends z.ZodRawShape>(
  name: string,
  props: Shape,
): SlotContract<z.ZodObject<Shape>> {
  return { kind: 'slot', name, props: z.object(props) };
}
