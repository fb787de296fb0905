// glibc gives each thread a pool of memory, and after one large picture keeps up to 64 MB of freed
// memory in each. Environment variables would change that, but a program cannot set its own.
// This throws where the C library is another, which needs none of it.
import koffi from 'koffi';

/** As malloc.h numbers them. */
const [M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX] = [-1, -3, -8];
const TRIM_EVERY_MS = 5000;

const glibc = koffi.load('libc.so.6');

const mallopt = glibc.func('int mallopt(int parameter, int value)');
if (!process.env.MALLOC_ARENA_MAX) mallopt(M_ARENA_MAX, 2);
mallopt(M_MMAP_THRESHOLD, 512 * 1024);
mallopt(M_TRIM_THRESHOLD, 2048 * 1024);

// By itself it gives back only the end of a pool, and not the holes in it.
const trim = glibc.func('int malloc_trim(size_t keep)');
setInterval(() => void trim(0), TRIM_EVERY_MS).unref();
