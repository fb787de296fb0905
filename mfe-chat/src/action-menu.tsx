import { Button } from '@terrace/ui/button';
import { EllipsisVertical, type LucideIcon } from 'lucide-react';
import { useId, useRef } from 'react';
import styles from './action-menu.module.css';

interface Action {
  icon: LucideIcon;
  label: string;
  run: () => void;
}

/** A popover, so that Escape and a click outside close it. */
export function ActionMenu({ label, actions }: { label: string; actions: (Action | false)[] }) {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const anchor = `--${id}`;

  function choose({ run }: Action) {
    // First, so that a dialog gives the focus back to the menu's button.
    menu.current?.hidePopover();
    run();
  }
  return (
    <>
      <Button
        variant="quiet"
        size="small"
        icon={EllipsisVertical}
        iconOnly
        aria-label={label}
        popoverTarget={id}
        style={{ anchorName: anchor }}
      />
      <div
        ref={menu}
        id={id}
        popover="auto"
        className={styles.menu}
        style={{ positionAnchor: anchor }}
      >
        {actions
          .filter((action) => action !== false)
          .map((action) => (
            <Button
              key={action.label}
              variant="quiet"
              size="small"
              block
              icon={action.icon}
              onClick={() => choose(action)}
            >
              {action.label}
            </Button>
          ))}
      </div>
    </>
  );
}
