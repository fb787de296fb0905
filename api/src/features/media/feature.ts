import { IMAGE_WIDTHS } from '@terrace/contracts/rules/photos';
import { notFound } from '@terrace/infra/refusal';
import { z } from 'zod';
import type { Feature } from '../../core/feature.ts';
import { addressFields } from '../../core/request-fields.ts';
import { validateInput } from '../../core/validate-input.ts';

const imageRequest = z.object({ file: z.string(), w: z.literal(IMAGE_WIDTHS).optional() });

export const media: Feature = {
  name: 'media',
  routes: [],
  registerRaw(server, { images }) {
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
  },
};
