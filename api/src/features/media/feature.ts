import { IMAGE_WIDTHS } from '@terrace/contracts/rules/photos';
import { notFound } from '@terrace/infra/refusal';
import { z } from 'zod';
import type { Feature } from '../../core/feature.ts';
import { addressFields } from '../../core/request-fields.ts';
import { validateInput } from '../../core/validate-input.ts';
import { DOCUMENT_FILE, DOCUMENT_TYPES, documentKey } from './documents.ts';
import { scannerAddress } from './virus-scan.ts';

const imageRequest = z.object({ file: z.string(), w: z.literal(IMAGE_WIDTHS).optional() });

export const media: Feature = {
  name: 'media',
  routes: [],
  checkConfig: scannerAddress,
  registerRaw(server, { images, files }) {
    server.get('/media/:file', async (request, reply) => {
      const { file, w: width } = validateInput(imageRequest, addressFields(request));
      const image = /^([0-9a-f]{24})\.webp$/.exec(file)?.[1];
      const bytes = image && (await images.read(image, width));
      if (!bytes) throw notFound('The picture');
      return reply
        .type('image/webp')
        .header('cache-control', 'public, max-age=31536000, immutable')
        .send(bytes);
    });

    server.get<{ Params: { file: string } }>('/documents/:file', async ({ params }, reply) => {
      const type = DOCUMENT_TYPES[DOCUMENT_FILE.exec(params.file)?.[1] ?? ''];
      const content = type && (await files.stream(documentKey(params.file)));
      if (!type || !content) throw notFound('The document');
      // As a download, so that nothing in it ever runs as this site.
      return reply
        .type(type)
        .header('content-disposition', 'attachment')
        .header('x-content-type-options', 'nosniff')
        .send(content);
    });
  },
};
