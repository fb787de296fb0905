import styles from './paragraphs.module.css';

/** Plain text in which a blank line starts a paragraph. */
export const Paragraphs = ({ text }: { text: string }) => (
  <div className={styles.paragraphs}>
    {text
      .replaceAll('\r', '')
      .split(/\n\s*\n/)
      .map((paragraph, index) => (
        <p key={index} dir="auto">
          {paragraph}
        </p>
      ))}
  </div>
);
