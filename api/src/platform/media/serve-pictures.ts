import { IMAGE_ID } from '@terrace/contracts/rules/image-ids';
import { IMAGE_WIDTHS } from '@terrace/contracts/rules/photos';
import { networkOf } from '@terrace/infra/http/network-of';
import { notFound } from '@terrace/infra/refusal';
import { addressFields } from '@terrace/service/wire/request-fields';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { validateInput } from '../operations/validate-input.ts';
import { createAvifCopies } from './avif-copies.ts';
import type { ImageStore } from './image-store.ts';

const imageRequest = z.object({ file: z.string(), w: z.literal(IMAGE_WIDTHS).optional() });

const PICTURE_FILE = new RegExp(`^(${IMAGE_ID})\\.(webp|jpg)$`);

const FOR_GOOD = 'public, max-age=31536000, immutable';
/** Or a shared cache would keep the WebP that it happened to get first. */
const UNTIL_AVIF = 'public, max-age=600';

export function servePictures(server: FastifyInstance, images: ImageStore) {
  const avifs = createAvifCopies(images, (error) =>
    server.log.warn({ err: error }, 'cannot make an AVIF'),
  );
  server.addHook('onClose', avifs.close);

  server.get('/media/:file', async (request, reply) => {
    const { file, w: width } = validateInput(imageRequest, addressFields(request));
    const image = PICTURE_FILE.exec(file)?.[1];
    const ending = file.endsWith('.jpg') ? 'jpg' : 'webp';
    const bytes = image && (await images.read(image, width, networkOf(request.ip), ending));
    if (!bytes) throw notFound('The picture');
    reply.type(ending === 'jpg' ? 'image/jpeg' : 'image/webp').header('cache-control', FOR_GOOD);
    // The full size is what people save and other sites fetch, so it is what its name says.
    if (ending === 'jpg' || !width) return reply.send(bytes);

    reply.header('vary', 'accept');
    const takesAvif = request.headers.accept?.includes('image/avif');
    const avif = takesAvif && (await avifs.insteadOf(bytes, image, width));
    if (avif === 'soon') return reply.header('cache-control', UNTIL_AVIF).send(bytes);
    return avif ? reply.type('image/avif').send(avif) : reply.send(bytes);
  });
}
