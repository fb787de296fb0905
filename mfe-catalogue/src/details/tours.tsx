import { playerAddress } from '@terrace/contracts/rules/video';
import { Button, ButtonLink } from '@terrace/ui/button';
import { Dialog } from '@terrace/ui/dialog';
import { Loader } from '@terrace/ui/loading';
import { Play, Rotate3d } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './gallery.module.css';

const Panorama = lazy(() => import('./panorama.tsx'));

export function PanoramaButton({ src }: { src: string }) {
  const label = useLabels();
  const [isOpen, setIsOpen] = useState(false);
  if (!src) return null;
  return (
    <>
      <Button size="small" icon={Rotate3d} onClick={() => setIsOpen(true)}>
        {label('media.panorama')}
      </Button>
      {isOpen && (
        <Dialog
          title={label('media.panorama')}
          size="full"
          onClose={() => setIsOpen(false)}
          footer={<p className={styles.caption}>{label('media.panoramaHint')}</p>}
        >
          <Suspense fallback={<Loader />}>
            <Panorama src={src} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}

/** Nothing is asked of the video's site until somebody presses this. */
export function VideoButton({ link }: { link: string }) {
  const label = useLabels();
  const [isOpen, setIsOpen] = useState(false);
  const player = playerAddress(link);
  if (!/^https?:\/\//i.test(link)) return null;
  if (!player) {
    return (
      <ButtonLink to={link} size="small" icon={Play} target="_blank" rel="noreferrer nofollow ugc">
        {label('media.video')}
      </ButtonLink>
    );
  }
  return (
    <>
      <Button size="small" icon={Play} onClick={() => setIsOpen(true)}>
        {label('media.video')}
      </Button>
      {isOpen && (
        <Dialog title={label('media.video')} size="large" onClose={() => setIsOpen(false)}>
          <iframe
            className={styles.player}
            src={player}
            title={label('media.video')}
            allow="fullscreen; picture-in-picture"
          />
        </Dialog>
      )}
    </>
  );
}
