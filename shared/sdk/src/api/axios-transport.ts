import type { AxiosInstance } from 'axios';
import type { Transport } from './client.ts';

const TIMEOUT_MS = 30_000;

export function axiosTransport(baseURL: string): Transport {
  let client: AxiosInstance | undefined;

  return async ({ method, address, body, token, signal, onProgress, inBackground }) => {
    const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
    if (inBackground && !(body instanceof FormData)) {
      const response = await fetch(baseURL + address, {
        method,
        headers: { ...headers, 'content-type': 'application/json' },
        body: JSON.stringify(body ?? {}),
        keepalive: true,
      });
      return { status: response.status, body: await response.json() };
    }
    // Loaded on the first call, which somebody who only reads a page never makes.
    client ??= (await import(/* webpackChunkName: "axios" */ 'axios')).default.create({
      baseURL,
      validateStatus: null,
    });
    const response = await client.request<unknown>({
      method,
      url: address,
      data: body,
      headers,
      signal,
      // Photos on a slow line take as long as they take.
      timeout: body instanceof FormData ? 0 : TIMEOUT_MS,
      onUploadProgress: onProgress && (({ progress = 0 }) => onProgress(progress)),
    });
    return { status: response.status, body: response.data };
  };
}
