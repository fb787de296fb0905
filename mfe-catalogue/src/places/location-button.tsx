import { Button } from '@terrace/ui/button';
import { MapPin } from 'lucide-react';
import { type ComponentProps, lazy, Suspense, useState } from 'react';
import type { Circle } from './location-dialog.tsx';

const LocationDialog = lazy(async () => ({
  default: (await import('./location-dialog.tsx')).LocationDialog,
}));

interface LocationButtonProps extends ComponentProps<typeof Button> {
  current: Circle | undefined;
  onChoose: (circle: Circle | undefined) => void;
}

export function LocationButton({ current, onChoose, ...button }: LocationButtonProps) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon={MapPin} aria-haspopup="dialog" onClick={() => setIsOpen(true)} {...button} />
      {isOpen && (
        <Suspense>
          <LocationDialog current={current} onChoose={onChoose} onClose={() => setIsOpen(false)} />
        </Suspense>
      )}
    </>
  );
}
