import { hasStaffRole } from '@terrace/contracts/rules/roles';
import {
  VERIFICATION_DOCUMENT_MAX_MB,
  type VERIFICATION_DOCUMENT_TYPES,
} from '@terrace/contracts/rules/verification';
import { notFound } from '@terrace/infra/refusal';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { findCaller, requireUser } from '../../../core/access.ts';
import { addressFields } from '../../../core/request-fields.ts';
import type { Services } from '../../../core/services.ts';
import { validateInput } from '../../../core/validate-input.ts';
import { sendPrivateFile } from '../../media/send-private-file.ts';

const FORMATS: Record<
  (typeof VERIFICATION_DOCUMENT_TYPES)[number],
  { start: string; ending: string }
> = {
  'application/pdf': { start: '255044462d', ending: 'pdf' },
  'image/jpeg': { start: 'ffd8ff', ending: 'jpg' },
  'image/png': { start: '89504e470d0a1a0a', ending: 'png' },
};

export const documentFolder = (userId: number) => `verification/${userId}`;
export const documentKey = (userId: number, id: string) => `${documentFolder(userId)}/${id}`;
export const documentUrl = (origin: string, userId: number, id: string) =>
  `${origin}/api/verification-documents/${userId}/${id}`;

export const isTooLarge = (file: File) => file.size > VERIFICATION_DOCUMENT_MAX_MB * 2 ** 20;

/** The type by content, and a name whose ending agrees, so that a download cannot be a program. */
export async function recogniseDocument(file: File) {
  const start = Buffer.from(await file.slice(0, 8).arrayBuffer()).toString('hex');
  const [type, format] =
    Object.entries(FORMATS).find(([, known]) => start.startsWith(known.start)) ?? [];
  if (!type || !format) return undefined;
  const stem =
    file.name
      .replace(/\.[^.]*$/, '')
      .slice(0, 100)
      .toWellFormed() || 'document';
  return { type, name: `${stem}.${format.ending}` };
}

const documentRequest = z.object({ user_id: z.int32(), id: z.string() });

/** For the applicant and moderators. To anybody else, a document does not exist. */
export function serveDocuments(server: FastifyInstance, services: Services) {
  server.get('/verification-documents/:user_id/:id', async (request, reply) => {
    const reader = requireUser(await findCaller(services, request));
    const { user_id: ownerId, id } = validateInput(documentRequest, addressFields(request));
    const mayRead = reader.id === ownerId || hasStaffRole(reader.role, ['moderator']);
    const application = await services.db
      .selectFrom('verifications')
      .select('answers')
      .where('user_id', '=', ownerId)
      .executeTakeFirst();
    const answer = application?.answers.find(({ document }) => document?.id === id);
    const content = mayRead && answer && (await services.files.read(documentKey(ownerId, id)));
    if (!content || !answer.document) throw notFound('The document');

    request.log.info({ userId: reader.id, ownerId }, 'verification document read');
    const file = { type: answer.document.type, name: answer.value };
    return sendPrivateFile(reply, file, services.vault.openBytes(content));
  });
}
