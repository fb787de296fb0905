import { z } from 'zod';

export const id = z.int32().positive();

export const text = (maxLength: number) => z.string().trim().max(maxLength);
export const requiredText = (maxLength: number) => text(maxLength).min(1);

export const email = z.string().trim().toLowerCase().max(254).check(z.email());

export const webAddress = z.url({ protocol: /^https?$/ }).max(500);

export const latitude = z.number().min(-90).max(90);
export const longitude = z.number().min(-180).max(180);

/** Major units. The cap keeps three-decimal currencies exact in a JavaScript number. */
export const money = z.number().min(0).max(9_000_000_000_000);

/** Absolute, or `""` when missing. */
export const mediaAddress = z.string();

/** A flag in a reply, where existing clients expect a number. */
export const bit = z.literal([0, 1]);

export const timestamp = z.iso.datetime();

export const paging = {
  offset: z.int32().min(0).default(0),
  /** A larger limit is served as 100 rather than refused. */
  limit: z
    .int32()
    .min(1)
    .overwrite((limit) => Math.min(limit, 100))
    .default(10),
};

export const listOf = <Item extends z.ZodType>(item: Item) => ({
  data: z.array(item),
  total: z.int(),
});
