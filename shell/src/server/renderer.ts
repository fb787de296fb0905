import { fork } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { createBoundedQueue } from '@terrace/infra/bounded-queue';
import type { Logger } from '@terrace/infra/logger';
import { createPending } from './pending.ts';
import {
  type FromRenderer,
  inBatches,
  type PackedResult,
  type ToRenderer,
  unpackResult,
} from './renderer-messages.ts';
import type { ReadJson } from './shared-reads.ts';

const START_TIMEOUT_MS = 15_000;
/** How long a bundle may work without a word. Time spent waiting for the API does not count. */
const SILENCE_TIMEOUT_MS = 5000;
const HEAP_MEGABYTES = 192;
/** Several at once, since a render mostly waits for the API. */
const RENDERS = { atOnce: 8, waiting: 120 };
const FAILED_READ = { status: 503, body: null, json: 'null' };

/** As `deploy/bin/tune-allocator.js` tells glibc for the server. */
const ALLOCATOR = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: String(512 * 1024) };

/** None of the server's environment, and no files but its own script: the data folder holds the operator's key. */
function startProcess(script: string) {
  const permissions = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  return fork(script, {
    env: ALLOCATOR,
    serialization: 'advanced',
    execArgv: [
      permissions,
      `--allow-fs-read=${script}`,
      '--no-warnings',
      `--max-old-space-size=${HEAP_MEGABYTES}`,
      // By default V8 lets garbage grow to several times what a renderer needs. Less room than this
      // for new objects costs much time, since one search page makes 3 MB of them.
      '--max-semi-space-size=4',
      '--heap-growing-percent=30',
      // On a heap this small, waking other threads costs more than they save.
      '--single-threaded-gc',
    ],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
}

interface Render {
  resolve(result: PackedResult): void;
  reject(error: Error): void;
  readApi: ReadJson;
  replies: Map<number, unknown>;
  readsInFlight: number;
  watchdog: NodeJS.Timeout;
}

export type Renderer = ReturnType<typeof startRenderer>;

/** Runs one server bundle in a process of its own, which is the only way to get its memory back. */
export function startRenderer(script: string, name: string, code: Promise<string>, log: Logger) {
  const child = startProcess(realpathSync(script));
  const renders = createPending<Render>();
  // Popular pages have a queue of their own, so that they never wait behind a crawler's.
  const popularQueue = createBoundedQueue('pages', RENDERS);
  const otherQueue = createBoundedQueue('pages', RENDERS);
  let lastRenderId = 0;
  let stopReason: Error | undefined;
  let isRetiring = false;
  let waiting = 0;

  const send = inBatches<ToRenderer>(
    (batch) => child.connected && child.send(batch, () => {}),
    setImmediate,
  );

  let settleStart: (error?: Error) => void;
  const started = new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => stop(new Error('It took too long to start.')), START_TIMEOUT_MS);
    settleStart = (error) => {
      clearTimeout(timer);
      if (error) reject(error);
      else resolve();
    };
  });
  started.catch(() => {});

  function finish(renderId: number): Render | undefined {
    const render = renders.take(renderId);
    clearTimeout(render?.watchdog);
    return render;
  }

  function stop(reason: Error) {
    stopReason ??= reason;
    child.kill('SIGKILL');
    settleStart(stopReason);
    for (const renderId of renders.ids()) finish(renderId)?.reject(stopReason);
  }

  function stopIfRetired() {
    if (isRetiring && waiting === 0) stop(new Error('It was retired.'));
  }

  async function answerRead({
    renderId,
    readId,
    address,
  }: Extract<FromRenderer, { type: 'read' }>) {
    const render = renders.get(renderId);
    if (!render) return;
    render.readsInFlight++;
    const { status, body, json } = await render.readApi(address).catch(() => FAILED_READ);
    render.replies.set(readId, body);
    render.readsInFlight--;
    if (renders.get(renderId)) render.watchdog.refresh();
    send({ type: 'read-result', readId, status, json });
  }

  function receive(message: FromRenderer) {
    if (message.type === 'loaded') settleStart();
    else if (message.type === 'read') void answerRead(message);
    else if (message.type === 'rendered') finish(message.renderId)?.resolve(message.result);
    else if (message.type === 'failed') finish(message.renderId)?.reject(new Error(message.reason));
  }

  // A library in the bundle may send a message of its own, such as "ready".
  child.on('message', (batch: FromRenderer[]) => Array.isArray(batch) && batch.forEach(receive));
  child.on('error', stop);
  child.on('exit', (exitCode, signal) => stop(new Error(`It exited (${signal ?? exitCode}).`)));
  // Node prints the failing line first, and a minified bundle is one long line.
  child.stderr?.on('data', (output: Buffer) =>
    log.warn({ remote: name }, output.toString().slice(-2000)),
  );
  code.then((text) => send({ type: 'load', code: text, name }), stop);

  const ask = (request: object, readApi: ReadJson, replies: Render['replies']) =>
    new Promise<PackedResult>((resolve, reject) => {
      if (stopReason) return reject(stopReason);
      const renderId = ++lastRenderId;
      const watchdog = setTimeout(() => {
        if (renders.get(renderId)?.readsInFlight === 0) stop(new Error('It hung.'));
      }, SILENCE_TIMEOUT_MS);
      renders.add(renderId, { resolve, reject, readApi, replies, readsInFlight: 0, watchdog });
      send({ type: 'render', renderId, json: JSON.stringify(request) });
    });

  return {
    hasStopped: () => stopReason !== undefined,
    async render(request: object, readApi: ReadJson, isPopular: boolean): Promise<unknown> {
      const replies = new Map<number, unknown>();
      const queue = isPopular ? popularQueue : otherQueue;
      waiting++;
      try {
        const result = await queue(() => started.then(() => ask(request, readApi, replies)));
        return unpackResult(result, replies);
      } finally {
        waiting--;
        stopIfRetired();
      }
    },
    /** Stops once the pages that it is working on are done. */
    retire() {
      isRetiring = true;
      stopIfRetired();
    },
  };
}
