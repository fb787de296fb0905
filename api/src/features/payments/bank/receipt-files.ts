import { BANK_RECEIPT_MAX_MB } from '@terrace/contracts/rules/payments';
import { fieldRefusal, notFound } from '@terrace/infra/refusal';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { findCaller, requireUser } from '../../../core/access.ts';
import { addressFields } from '../../../core/request-fields.ts';
import type { Services } from '../../../core/services.ts';
import { validateInput } from '../../../core/validate-input.ts';
import { sendPrivateFile } from '../../media/send-private-file.ts';
import { isPhoto } from '../../media/convert-photo.ts';
import { checkDocument, DOCUMENT_TYPES } from '../../media/documents.ts';
import { findPayment } from '../books/entries.ts';
import { mayReadPayment } from '../ledger/receipts.ts';

export const bankReceiptFolder = (userId: number) => `bank-receipts/${userId}`;
export const bankReceiptKey = (userId: number, id: string) => `${bankReceiptFolder(userId)}/${id}`;

/** Judges an upload by its content. A picture comes back without its metadata. */
export async function checkBankReceipt(file: File) {
  if (file.size > BANK_RECEIPT_MAX_MB * 2 ** 20) {
    const message = `The receipt is larger than ${BANK_RECEIPT_MAX_MB} MB.`;
    throw fieldRefusal('file', 'receipt_too_large', message);
  }
  const start = Buffer.from(await file.slice(0, 8).arrayBuffer());
  if (!isPhoto(start) && !start.toString('latin1').startsWith('%PDF-')) {
    throw fieldRefusal('file', 'receipt_type', 'The receipt must be a PDF, JPEG or PNG file.');
  }
  const { extension, bytes } = await checkDocument(file, 'file');
  return { type: DOCUMENT_TYPES[extension] ?? '', bytes };
}

export type CheckedReceipt = Awaited<ReturnType<typeof checkBankReceipt>>;

const fileRequest = z.object({ id: z.int32(), file: z.string() });

/** For the buyer and finance staff. To anybody else, a receipt does not exist. */
export function serveBankReceipts(server: FastifyInstance, services: Services) {
  server.get('/bank-receipts/:id/:file', async (request, reply) => {
    const reader = requireUser(await findCaller(services, request));
    const { id, file } = validateInput(fileRequest, addressFields(request));
    const payment = await findPayment(services.db, id);
    const { user_id: ownerId, bank_receipt: receipt } = payment;
    if (!ownerId || receipt?.id !== file || !mayReadPayment(reader, payment)) {
      throw notFound('This payment');
    }
    const sealed = await services.files.read(bankReceiptKey(ownerId, file));
    if (!sealed) throw notFound('This receipt');
    return sendPrivateFile(reply, receipt, services.vault.openBytes(sealed));
  });
}
