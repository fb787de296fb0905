import type { PropsOf, SlotContract } from '@terrace/contracts/core/slot';
import { type ComponentType, createContext, createElement, use } from 'react';
import { useIsHydrated } from './page/use-is-hydrated.ts';

export interface SlotOutletProps {
  name: string;
  props: object;
}

/** The shell's component that finds, loads and guards a slot's fills. */
export const SlotOutletContext = createContext<ComponentType<SlotOutletProps>>(() => null);

interface SlotProps<Contract extends SlotContract> {
  slot: Contract;
  props: PropsOf<Contract>;
  /** Give it a minimum size, so that nothing moves when the fills arrive. */
  className?: string;
}

/** A place for other remotes. Their code loads when it comes near the screen, and fails alone. */
export function Slot<Contract extends SlotContract>({
  slot,
  props,
  className,
}: SlotProps<Contract>) {
  const outlet = use(SlotOutletContext);
  const isHydrated = useIsHydrated();
  return (
    <div className={className} data-slot={slot.name}>
      {isHydrated && createElement(outlet, { name: slot.name, props })}
    </div>
  );
}
