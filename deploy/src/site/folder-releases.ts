import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type RemoteManifest, remoteManifest } from '@terrace/contracts/core/manifest';
import type { ReleaseSource } from '@terrace/contracts/core/release';
import { sendStaticFile, staticFile } from '@terrace/infra/static-file';
import type { FastifyInstance } from 'fastify';

const ASSETS_PATH = '/_terrace/local';

export const readManifest = async (buildFolder: string) =>
  remoteManifest.parse(JSON.parse(await readFile(join(buildFolder, 'manifest.json'), 'utf8')));

/** Serves remotes straight from their build folders, as they are at each request. */
export function folderReleases(server: FastifyInstance, buildFolders: string[]): ReleaseSource {
  const folders = new Map<string, string>();

  async function readRemotes() {
    const read = async (folder: string) => {
      const manifest = await readManifest(folder);
      folders.set(manifest.name, folder);
      return manifest;
    };
    return Promise.all(buildFolders.map(read));
  }
  const readBuilt = (remote: RemoteManifest, file: string) =>
    readFile(join(folders.get(remote.name) ?? '', file));

  server.get<{ Params: { name: string; '*': string } }>(
    `${ASSETS_PATH}/:name/*`,
    async (request, reply) => {
      const file = `browser/${request.params['*']}`;
      const remote = (await readRemotes()).find(({ name }) => name === request.params.name);
      if (!remote || !Object.hasOwn(remote.files, file)) return reply.code(404).send();
      reply.header('cache-control', 'no-cache');
      return sendStaticFile(
        request,
        reply,
        staticFile(file, await readBuilt(remote, file), 'quick'),
      );
    },
  );

  return {
    resolve: async () => ({ env: 'development', remotes: await readRemotes() }),
    assetUrl: ({ name }, file) => file.replace(/^browser/, `${ASSETS_PATH}/${name}`),
    readFile: readBuilt,
  };
}
