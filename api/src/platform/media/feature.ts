import type { Feature } from '../feature.ts';
import { refusal } from '../refusals.ts';
import { DOCUMENT_FILE, DOCUMENT_TYPES, documentKey } from './documents.ts';
import { servePictures } from './serve-pictures.ts';
import { keepSweepingUploads, sweepStoreWorker } from './sweep-leftovers.ts';
import { scannerAddress } from './virus-scan.ts';

export const feature: Feature = {
  name: 'media',
  folder: new URL('.', import.meta.url),
  routes: [],
  workers: [sweepStoreWorker],
  checkConfig: scannerAddress,
  registerRaw(server, { images, files }) {
    keepSweepingUploads(server);
    servePictures(server, images);

    server.get<{ Params: { file: string } }>('/documents/:file', async ({ params }, reply) => {
      const type = DOCUMENT_TYPES[DOCUMENT_FILE.exec(params.file)?.[1] ?? ''];
      const content = type && (await files.stream(documentKey(params.file)));
      if (!type || !content) throw refusal(404, 'not_found.document');
      // As a download, so that nothing in it ever runs as this site.
      return reply
        .type(type)
        .header('content-disposition', 'attachment')
        .header('x-content-type-options', 'nosniff')
        .send(content);
    });
  },
};
