import type { LiveRemote } from '@terrace/contracts/core/release';
import { exposedFill } from '@terrace/contracts/rules/exposed-modules';
import { useSession } from '@terrace/sdk';
import type { SlotOutletProps } from '@terrace/sdk/host';
import { Button } from '@terrace/ui/button';
import { RotateCw } from 'lucide-react';
import {
  Component,
  type ComponentType,
  type ReactNode,
  use,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useLabels } from '../frame/labels/use-labels.ts';
import { isFor, RemotesContext } from '../frame/menus.tsx';
import { loadExposed } from './federation.ts';
import { type FailureStage, reportFailure } from './report-failure.ts';
import styles from './slot-outlet.module.css';

type FillModule = { default: ComponentType<object> };

class Boundary extends Component<{ onError: (error: unknown) => void; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = () => ({ hasFailed: true });

  override componentDidCatch(error: unknown) {
    this.props.onError(error);
  }

  override render() {
    return this.state.hasFailed ? null : this.props.children;
  }
}

/** Whether an element has come within a screen's height of the view. */
function useIsNear() {
  const element = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
      { rootMargin: '100%' },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, isNear] as const;
}

function Fill({ remote, name, props }: SlotOutletProps & { remote: LiveRemote }) {
  const label = useLabels();
  const [element, isNear] = useIsNear();
  const [state, setState] = useState<FillModule | 'waiting' | 'failed'>('waiting');

  function fail(stage: FailureStage, error: unknown) {
    reportFailure(remote, stage, error);
    setState('failed');
  }

  useEffect(() => {
    if (!isNear || state !== 'waiting') return;
    loadExposed<FillModule>(remote, exposedFill(name)).then(setState, (error: unknown) => {
      reportFailure(remote, 'load', error);
      setState('failed');
    });
  }, [isNear, state, remote, name]);

  return (
    <div
      ref={element}
      className={styles.fill}
      data-remote={remote.name}
      data-version={remote.version}
    >
      {typeof state === 'object' && (
        <Boundary onError={(error) => fail('render', error)}>
          <state.default {...props} />
        </Boundary>
      )}
      {state === 'failed' && (
        <Button
          className={styles.retry}
          icon={RotateCw}
          size="small"
          block
          onClick={() => setState('waiting')}
        >
          <span>{label('partFailed')}</span>
        </Button>
      )}
    </div>
  );
}

/** Draws every remote's fill for one slot, each with its own loading and failure. */
export function SlotOutlet(slot: SlotOutletProps) {
  const { user } = useSession();
  return use(RemotesContext)
    .flatMap((remote) => remote.fills.map((fill) => ({ remote, ...fill })))
    .filter((fill) => fill.slot === slot.name && isFor(fill.access, user))
    .sort((a, b) => a.order - b.order)
    .map(({ remote }) => <Fill key={remote.container} remote={remote} {...slot} />);
}
