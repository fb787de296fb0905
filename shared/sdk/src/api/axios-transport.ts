import type { AxiosInstance } from 'axios';
import type { Transport } from './client.ts';

const TIMEOUT_MS = 30_000;

export function axiosTransport(baseURL: string): Transport {
  let client: AxiosInstance | undefined;

  return async ({ method, address, body, token, signal, onProgress }) => {
    // Loaded on the first call, which somebody who only reads a page never makes.
    client ??= (await import(/* webpackChunkName: "axios" */ 'axios')).default.create({
      baseURL,
      validateStatus: null,
    });
    const response = await client.request<unknown>({
      method,
      url: address,
      data: body,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      signal,
      // Photos on a slow line take as long as they take.
      timeout: body instanceof FormData ? 0 : TIMEOUT_MS,
      onUploadProgress: onProgress && (({ progress = 0 }) => onProgress(progress)),
    });
    return { status: response.status, body: response.data };
  };
}
