import { exportProperties } from '@terrace/contracts/imports/imports';
import { ApiError, useCall } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';

const DOWNLOAD_GRACE_MS = 60_000;

export function ExportButton() {
  const label = useLabels();
  const call = useCall();
  const [isBusy, setIsBusy] = useState(false);

  async function save() {
    setIsBusy(true);
    try {
      const parts: string[] = [];
      let after: number | undefined;
      do {
        const { data } = await call(exportProperties, { after }, { toastErrors: true });
        parts.push(data.csv);
        after = data.next ?? undefined;
      } while (after);
      const href = URL.createObjectURL(new Blob(parts, { type: 'text/csv' }));
      Object.assign(document.createElement('a'), { href, download: 'properties.csv' }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    } finally {
      setIsBusy(false);
    }
  }

  return (
    <Button icon={Download} busy={isBusy} onClick={() => void save()}>
      {label('import.export')}
    </Button>
  );
}
