import { Button } from '@terrace/ui/button';
import { useDialog } from '@terrace/ui/use-dialog';
import { MapPin } from 'lucide-react';
import { type ComponentProps, lazy } from 'react';
import type { Circle } from './location-dialog.tsx';

const LocationDialog = lazy(async () => ({
  default: (await import('./location-dialog.tsx')).LocationDialog,
}));

interface LocationButtonProps extends ComponentProps<typeof Button> {
  current: Circle | undefined;
  onChoose: (circle: Circle | undefined) => void;
}

export function LocationButton({ current, onChoose, ...button }: LocationButtonProps) {
  const dialog = useDialog();
  return (
    <>
      <Button icon={MapPin} aria-haspopup="dialog" onClick={dialog.open} {...button} />
      {dialog.isOpen && (
        <LocationDialog current={current} onChoose={onChoose} onClose={dialog.close} />
      )}
    </>
  );
}
