import { toast } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Pause, Play } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './attachments.module.css';

export const asClock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** The browser's own controls show no length for a recording, whose file does not state one. */
export function VoicePlayer({ file, seconds }: { file: Blob | undefined; seconds?: number }) {
  const label = useLabels();
  const audio = useRef<HTMLAudioElement>(null);
  const [isPlaying, setPlaying] = useState(false);
  const [position, setPosition] = useState(0);
  const [measured, setMeasured] = useState(Infinity);
  const length = Number.isFinite(measured) ? measured : (seconds ?? 0);

  useEffect(() => {
    const element = audio.current;
    if (!file || !element) return undefined;
    const address = URL.createObjectURL(file);
    element.src = address;
    return () => {
      // Lets go of the address first, or a load that is under way would report an error.
      element.removeAttribute('src');
      element.load();
      URL.revokeObjectURL(address);
    };
  }, [file]);

  function toggle() {
    if (isPlaying) return audio.current?.pause();
    for (const other of document.querySelectorAll('audio')) other.pause();
    audio.current?.play().catch(({ name }: DOMException) => {
      if (name !== 'AbortError') toast.error(label('voice.unplayable'));
    });
  }

  return (
    // Sound runs left to right in every language.
    <div className={styles.player} dir="ltr">
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- a member's recording has none */}
      <audio
        ref={audio}
        preload={seconds === undefined ? 'metadata' : 'none'}
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onTimeUpdate={({ currentTarget }) => setPosition(currentTarget.currentTime)}
        onDurationChange={({ currentTarget }) => setMeasured(currentTarget.duration)}
      />
      <Button
        variant="primary"
        size="small"
        icon={isPlaying ? Pause : Play}
        iconOnly
        busy={!file}
        aria-label={label(isPlaying ? 'voice.pause' : 'voice.play')}
        onClick={toggle}
      />
      <input
        type="range"
        max={length}
        step="any"
        value={position}
        aria-label={label('voice.position')}
        aria-valuetext={asClock(position)}
        onChange={({ target }) => {
          setPosition(target.valueAsNumber);
          if (audio.current) audio.current.currentTime = target.valueAsNumber;
        }}
      />
      <small>{asClock(position || length)}</small>
    </div>
  );
}
