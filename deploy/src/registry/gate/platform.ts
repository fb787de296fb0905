import { shellManifest } from '@terrace/contracts/core/manifest';
import { z } from 'zod';

export const shellDescription = shellManifest.pick({ provides: true, events: true, slots: true });

/** What remotes run on: a shell, and the operations that the API serves. */
export const platform = z.object({ shell: shellDescription, operations: z.array(z.string()) });
export type Platform = z.output<typeof platform>;

const openApi = z.object({ paths: z.record(z.string(), z.record(z.string(), z.unknown())) });

/** The operations in an OpenAPI description, named as manifests name them. */
export function operationsIn(description: unknown): string[] {
  return Object.entries(openApi.parse(description).paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.slice(1).replace(/\{(\w+)\}/g, ':$1')}`,
    ),
  );
}
