import { Button } from '@terrace/ui/button';
import { TextField } from '@terrace/ui/field';
import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';

export function PasswordField(props: ComponentProps<typeof TextField>) {
  const label = useLabels();
  const [isShown, setShown] = useState(false);
  const toggle = (
    <Button
      variant="quiet"
      size="small"
      icon={isShown ? EyeOff : Eye}
      iconOnly
      aria-label={label('field.showPassword')}
      aria-pressed={isShown}
      onClick={() => setShown(!isShown)}
    />
  );
  return <TextField type={isShown ? 'text' : 'password'} required after={toggle} {...props} />;
}
