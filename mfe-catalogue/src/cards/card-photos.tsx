import { useIsHydrated } from '@terrace/sdk';
import { Picture } from '@terrace/ui/picture';
import { type ComponentProps, type UIEvent, useState } from 'react';
import styles from './card.module.css';

interface CardPhotosProps extends ComponentProps<typeof Picture> {
  /** After the cover. */
  more: string[];
}

/** A card's cover, which swipes on to other photos where the stylesheet lets it scroll. */
export function CardPhotos({ more, ...cover }: CardPhotosProps) {
  const isHydrated = useIsHydrated();
  // There is nothing to swipe to until the script can fill it.
  const slides = isHydrated ? more : [];
  // How many further photos are drawn.
  const [drawn, setDrawn] = useState(0);
  const [current, setCurrent] = useState(0);

  // Browsers fetch lazy pictures long before they are seen, so one is drawn only a swipe ahead.
  function follow({ currentTarget: strip }: UIEvent) {
    const index = Math.round(Math.abs(strip.scrollLeft) / strip.clientWidth);
    setCurrent(index);
    setDrawn(Math.max(drawn, index + 1));
  }
  return (
    <div className={styles.photos}>
      <div className={styles.strip} onScroll={follow}>
        <Picture {...cover} />
        {slides.map((src, index) => (
          <div key={index}>
            {index < drawn && <Picture {...cover} src={src} priority={false} />}
          </div>
        ))}
      </div>
      {slides.length > 0 && (
        <div className={styles.dots}>
          {[cover.src, ...slides].map((_, index) => (
            <span key={index} data-current={index === current} />
          ))}
        </div>
      )}
    </div>
  );
}
