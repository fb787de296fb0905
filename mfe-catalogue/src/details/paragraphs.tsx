import styles from './paragraphs.module.css';

interface ParagraphsProps {
  text: string;
  /** For the operator's text, where a paragraph that begins `# ` is a heading. */
  hasHeadings?: boolean;
}

/** Plain text in which a blank line starts a paragraph. */
export const Paragraphs = ({ text, hasHeadings }: ParagraphsProps) => (
  <div className={styles.paragraphs}>
    {text
      .replaceAll('\r', '')
      .split(/\n\s*\n/)
      .map((paragraph, index) =>
        hasHeadings && paragraph.startsWith('# ') ? (
          <h2 key={index} dir="auto">
            {paragraph.slice(2)}
          </h2>
        ) : (
          <p key={index} dir="auto">
            {paragraph}
          </p>
        ),
      )}
  </div>
);
