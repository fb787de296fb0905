import type { ApiResponse, RenderRequest, RenderResult } from '@terrace/contracts/core/rendering';

export type ToRenderer =
  | { type: 'load'; code: string; name: string }
  | { type: 'render'; renderId: number; request: RenderRequest }
  | { type: 'read-result'; readId: number; response: ApiResponse };

export type FromRenderer =
  | { type: 'loaded' }
  | { type: 'read'; renderId: number; readId: number; address: string }
  | { type: 'rendered'; renderId: number; result: RenderResult }
  | { type: 'failed'; renderId: number; reason: string };
