import { z } from 'zod';
import { MENU_AREAS, MENU_ICONS } from '../rules/menus.ts';
import type { SlotContract } from './slot.ts';

export const remoteName = z
  .string()
  .max(40)
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'Use lower-case letters, digits and hyphens.')
  // Names are keys of plain objects, each of which has one of these already.
  .refine((name) => name !== 'constructor', 'This name is reserved.');

/** Semantic, without `+build` metadata, which would not survive a query string. */
export const remoteVersion = z
  .string()
  .max(64)
  .regex(
    /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?$/,
    'Use a semantic version such as 1.4.0 or 1.4.0-beta.1.',
  );

const filePath = z
  .string()
  .max(200)
  .regex(/^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/, 'Use a relative path without "..".');

const audience = z.enum(['public', 'user', 'staff']);
export type Audience = z.output<typeof audience>;

/** Literal segments, `:parameters`, and an optional closing `*`. */
const routePath = z
  .string()
  .regex(/^\/$|^(\/:?[\w-]+)+(\/\*)?$/, 'Use a path such as /homes/:slug.');

const route = z.object({
  path: routePath,
  access: audience,
  /** The scripts that this page needs besides the entry, for preloading. */
  scripts: z.array(filePath),
});

const menuEntry = z.object({
  area: z.enum(MENU_AREAS),
  href: z.string().regex(/^\/(?![/\\])/, 'Use a path on this site.'),
  /** Other routes on which the entry is marked as the current one. */
  covers: z.array(routePath).optional(),
  labelKey: z.string(),
  /** The English label, so that the shell draws menus without loading the remote. */
  label: z.string(),
  icon: z.enum(MENU_ICONS).optional(),
  order: z.number(),
  access: audience,
});
export type MenuEntry = z.output<typeof menuEntry>;

const jsonSchemas = z.record(z.string(), z.record(z.string(), z.unknown()));

/** `manifest.json`: all that the platform knows about one version of a remote. */
export const remoteManifest = z.object({
  format: z.literal(1),
  name: remoteName,
  version: remoteVersion,
  /** The global that the entry script defines; different for every version. */
  container: z.string().regex(/^\w+$/),
  entry: filePath,

  styles: z.array(filePath),
  serverBundle: filePath.optional(),
  routes: z.array(route),
  menu: z.array(menuEntry),
  fills: z.array(z.object({ slot: z.string(), order: z.number(), access: audience })),
  /** JSON Schemas by slot name. */
  slots: z.object({ offers: jsonSchemas, fills: jsonSchemas }),
  /** JSON Schemas by event name. */
  events: z.object({ sends: jsonSchemas, hears: jsonSchemas }),
  operations: z.array(z.string()),
  /** The versions of shared libraries that it accepts from the shell. */
  shared: z.record(z.string(), z.string()),
  /** Every file with its Subresource Integrity hash. */
  files: z.record(filePath, z.string().regex(/^sha384-[A-Za-z0-9+/]{64}$/)),
});
export type RemoteManifest = z.output<typeof remoteManifest>;

/** The shell's `manifest.json`. */
export const shellManifest = remoteManifest
  .pick({ styles: true, slots: true, events: true, operations: true, files: true })
  .extend({
    scripts: z.array(filePath),
    /** The versions of the shared libraries. */
    provides: z.record(z.string(), z.string()),
  });
export type ShellManifest = z.output<typeof shellManifest>;

/** What a team writes in `src/manifest.ts`. The build derives the rest from the code. */
export interface RemoteDeclaration<LabelKey extends string = string> {
  name: string;
  labels: Record<LabelKey, string>;
  /** `page` and `component` are modules, relative to the manifest. Access is public by default. */
  routes: { path: string; page: string; access?: Audience }[];
  menu?: (Pick<MenuEntry, 'area' | 'href' | 'covers' | 'icon' | 'order'> & {
    label: NoInfer<LabelKey>;
    access?: Audience;
  })[];
  fills?: { slot: SlotContract; component: string; order?: number; access?: Audience }[];
}

export const defineRemote = <LabelKey extends string>(declaration: RemoteDeclaration<LabelKey>) =>
  declaration;
