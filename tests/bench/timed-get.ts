import { Agent, get } from 'node:http';

const agent = new Agent({ keepAlive: true });

/** Milliseconds until the last byte, compressed as for a browser. Anything but a 200 is an error. */
export const timedGet = (url: string, headers: Record<string, string> = {}) =>
  new Promise<number>((resolve, reject) => {
    const start = performance.now();
    get(url, { agent, headers: { 'accept-encoding': 'gzip, br', ...headers } }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${url} answered ${response.statusCode}.`));
      response.on('end', () => resolve(performance.now() - start)).resume();
    }).on('error', reject);
  });
