import { Check } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './listing-form.module.css';
import type { Step } from './steps/steps.ts';

interface StepperProps {
  steps: Step[];
  current: number;
  isDone: (step: Step, index: number) => boolean;
  onChoose: (index: number) => void;
}

export function Stepper({ steps, current, isDone, onChoose }: StepperProps) {
  const label = useLabels();
  return (
    <nav aria-label={label('form.steps')}>
      <ol className={styles.stepper}>
        {steps.map((step, index) => (
          <li key={step.name}>
            <button
              type="button"
              aria-current={index === current ? 'step' : undefined}
              onClick={() => onChoose(index)}
            >
              <span
                className={styles.mark}
                data-done={isDone(step, index) || undefined}
                aria-hidden
              >
                {isDone(step, index) ? <Check size={16} /> : index + 1}
              </span>
              <span className={styles.name}>{label(`step.${step.name}`)}</span>
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
