import { expect, onTestFinished, test, vi } from 'vitest';
import { createMap } from './leaflet-map.ts';

// Leaflet has kept the real one too.
const nextFrame = requestAnimationFrame;

test('a new window size is reported once, as a resize, and never later as a move', async () => {
  let observed: () => void;
  vi.stubGlobal(
    'ResizeObserver',
    class {
      constructor(callback) {
        observed = callback;
      }
      observe() {}
      disconnect() {}
    },
  );
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const element = document.createElement('div');
  const width = vi.spyOn(element, 'clientWidth', 'get').mockReturnValue(800);
  const { map, isResizing } = createMap(element, {
    tileUrl: 'data:,',
    streetsUrl: '',
    language: 'en',
    attribution: '',
    controls: null,
    zoomIn: '+',
    zoomOut: '-',
    isInPage: false,
    onOutlines() {},
  });
  const moves: string[] = [];
  map.on('moveend', () => moves.push(isResizing() ? 'resize' : 'move'));

  // In a browser's order: the window's event, the frame's callbacks, then the observers.
  width.mockReturnValue(500);
  window.dispatchEvent(new Event('resize'));
  await new Promise((drawn) => nextFrame(drawn));
  observed();
  vi.runAllTimers();
  expect(moves).toEqual(['resize']);
  map.remove();
});
