import { useSettings } from '@terrace/sdk';
import type { CSSProperties } from 'react';
import styles from './picture.module.css';

/** Line drawings of homes, each standing on y = 130 in a 300 × 200 scene. */
const HOMES = [
  {
    body: 'M112 130V92l38-28 38 28v38z',
    lines:
      'M104 97l46-34 46 34M143 130v-22h14v22M122 100h12v12h-12zM166 100h12v12h-12zM170 77V66h9v18',
  },
  {
    body: 'M98 130v-32l28-22 28 22h48v32z',
    lines:
      'M91 103l35-28 29 23h53M119 130v-20h14v20M164 130v-22h28v22M164 115h28M164 122h28M122 92h8v8h-8z',
  },
  {
    body: 'M118 130V78l32-18 32 18v52z',
    lines:
      'M112 81l38-22 38 22M118 104h64M158 130v-18h13v18M128 112h18v10h-18zM128 85h14v12h-14zM158 85h14v12h-14z',
  },
  {
    body: 'M102 130V98h34V74h62v56z',
    lines:
      'M96 98h40M130 74h74M136 98v32M148 84h38v14h-38zM167 84v14M112 108h14v12h-14zM150 130v-21h14v21M173 109h15v11h-15z',
  },
];

const HUES = [165, 75, 235, 40, 130];

/** Stands in for a missing photo: the operator's own picture, or else a quiet drawing. */
export function PicturePlaceholder({ seed }: { seed: number }) {
  const { web_placeholder_logo: logo } = useSettings();
  if (logo) return <img className={styles.logo} src={logo} alt="" loading="lazy" />;

  const home = HOMES[seed % HOMES.length];
  return (
    <svg
      className={styles.placeholder}
      style={{ '--hue': HUES[seed % HUES.length] } as CSSProperties}
      viewBox="0 0 300 200"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <circle
        className={styles.paper}
        cx={seed % 3 === 0 ? 66 : 236}
        cy="52"
        r="15"
        opacity="0.7"
      />
      <path className={styles.hills} d="M0 118q50-30 110-10t190-14v106H0z" />
      <path className={styles.ground} d="M0 130h300v70H0z" />
      <g className={styles.drawing}>
        <path className={styles.paper} d={home?.body} />
        <path d={home?.lines} />
        <circle className={styles.ground} cx="224" cy="104" r="13" />
        <ellipse className={styles.ground} cx="76" cy="108" rx="8" ry="13" />
        <path d="M224 130v-26M76 130v-20M56 130h190" />
      </g>
    </svg>
  );
}
