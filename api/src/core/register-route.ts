import type { Operation } from '@terrace/contracts/core/operation';
import { publicOrigin } from '@terrace/infra/http-server';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { imageUrl } from '../features/media/image-url.ts';
import { refuseInfected } from '../features/media/virus-scan.ts';
import { auditStaffWrite } from '../features/staff/audit/record.ts';
import { checkAccess, findCaller } from './access.ts';
import type { RequestContext, Route } from './feature.ts';
import { withFields } from './request-fields.ts';
import type { Services } from './services.ts';
import { validateInput } from './validate-input.ts';

export const methodsOf = (operation: Operation) =>
  operation.alsoGet ? [operation.method, 'GET' as const] : [operation.method];

/** Every operation passes through here: caller, access, input, handler, filtered reply. */
export function registerRoute(
  server: FastifyInstance,
  services: Services & Pick<RequestContext, 'features'>,
  route: Route,
) {
  const { operation } = route;
  // Compiled on first use: most operations are never called on a given instance.
  let replySchema: Operation['reply'] | undefined;
  server.route({
    method: methodsOf(operation),
    url: `/${operation.path}`,
    // A link checker's HEAD must not use up a code.
    exposeHeadRoute: operation.method === 'GET',
    config: { operation },

    async handler(request, reply) {
      const session = await findCaller(services, request);
      const settings = await services.settingsStore.read();
      // Before the fields are read, so that nobody uploads to a call that they cannot make.
      checkAccess(operation, session, settings);

      const origin = publicOrigin(services.config, request);
      const context = {
        ...services,
        log: request.log,
        settings,
        origin,
        imageUrl: (image: string | null) => imageUrl(origin, image),
        user: session?.user.is_active ? session.user : undefined,
        sessionId: session?.id,
      };
      const result = await withFields(request, async (fields) => {
        const call = { ...context, input: validateInput(operation.input, fields) };
        await refuseInfected(call, call.input);
        // `implement` has matched the handler's types to this operation.
        return auditStaffWrite(call, operation, request.ip, () => route.handle(call as never));
      });

      reply.header('cache-control', 'no-store');
      replySchema ??= z.compile(operation.reply);
      return { error: false, message: result.message ?? 'OK', ...replySchema.parse(result) };
    },
  });
}
