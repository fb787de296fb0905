import type { LiveRemote } from '@terrace/contracts/core/release';
import { exposedFill } from '@terrace/contracts/rules/exposed-modules';
import type { SlotOutletProps } from '@terrace/sdk/host';
import { Button } from '@terrace/ui/button';
import { RotateCw } from 'lucide-react';
import { Component, type ComponentType, type ReactNode, useEffect, useRef, useState } from 'react';
import { useLabels } from '../frame/labels/use-labels.ts';
import { loadExposed } from './federation.ts';
import type { RemoteHealth } from './remote-health.ts';
import styles from './slot-fill.module.css';

type FillModule = { default: ComponentType<object> };

interface BoundaryProps {
  onMount: () => void;
  onError: (error: unknown, stage: 'mount' | 'render') => void;
  children: ReactNode;
}

class Boundary extends Component<BoundaryProps> {
  override state = { hasFailed: false };
  private hasAppeared = false;

  static getDerivedStateFromError = () => ({ hasFailed: true });

  override componentDidMount() {
    this.hasAppeared = !this.state.hasFailed;
    if (this.hasAppeared) this.props.onMount();
  }

  override componentDidCatch(error: unknown) {
    this.props.onError(error, this.hasAppeared ? 'render' : 'mount');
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

interface Attempt {
  /** The version being tried, then those left to try. None left means that it has failed. */
  versions: LiveRemote[];
  module?: FillModule;
}

/** One remote's part of a slot: its own version, or else its fallback, or else a way to retry. */
export function SlotFill({
  remote,
  health,
  name,
  props,
}: SlotOutletProps & { remote: LiveRemote; health: RemoteHealth }) {
  const label = useLabels();
  const [element, isNear] = useIsNear();
  const firstAttempt = (): Attempt => ({
    versions: health.candidates(remote, ({ fills }) => fills.some(({ slot }) => slot === name)),
  });
  const [{ versions, module }, setAttempt] = useState(firstAttempt);
  const [version] = versions;

  useEffect(() => {
    const [current, ...rest] = versions;
    if (!isNear || !current) return;
    loadExposed<FillModule>(current, exposedFill(name)).then(
      (loaded) => setAttempt({ versions, module: loaded }),
      (error: unknown) => {
        health.failed(current, 'load', error);
        setAttempt({ versions: rest });
      },
    );
  }, [isNear, versions, name, health]);

  return (
    <div
      ref={element}
      className={styles.fill}
      data-remote={remote.name}
      data-version={(version ?? remote).version}
    >
      {version && module && (
        <Boundary
          onMount={() => health.worked(version)}
          onError={(error, stage) => {
            health.failed(version, stage, error);
            setAttempt({ versions: stage === 'mount' ? versions.slice(1) : [] });
          }}
        >
          <module.default {...props} />
        </Boundary>
      )}
      {!version && (
        <Button
          className={styles.retry}
          icon={RotateCw}
          size="small"
          block
          onClick={() => setAttempt(firstAttempt)}
        >
          <span>{label('partFailed')}</span>
        </Button>
      )}
    </div>
  );
}
