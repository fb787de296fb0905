import type { OwnProject } from '@terrace/contracts/listings/own-projects';
import { PROJECT_STAGES } from '@terrace/contracts/rules/listings';
import { attached, type Draft, newDraft, planKeysOf, textOf, urlsOf } from '../draft/draft.ts';
import type { ListingFormState } from '../form/form-context.ts';
import {
  coverOf,
  sharedFieldAt,
  sharedFiles,
  sharedRequest,
  sharedValues,
} from '../form/shared-fields.ts';

export const blankProject = (locale: string) => newDraft(locale, { values: { type: 'upcoming' } });

export function draftOfProject(project: OwnProject, locale: string): Draft {
  const values: Draft['values'] = {
    ...sharedValues(project),
    type: project.type,
    address: project.location,
    plans: project.plans.map(({ id }) => id).join(),
  };
  const files: Draft['files'] = sharedFiles(project, project.image, project.gallary_images);
  for (const { id, title, document } of project.plans) {
    values[`plan.${id}.title`] = title;
    files[`plan.${id}.document`] = attached(document);
  }
  return newDraft(locale, { revision: project.revision, values, files });
}

export const projectRequest = (draft: Draft) => ({
  ...sharedRequest(draft),
  type: PROJECT_STAGES.find((stage) => stage === textOf(draft, 'type')),
  location: textOf(draft, 'address'),
  image: coverOf(draft),
  plans: planKeysOf(draft).map((key) => ({
    title: textOf(draft, `plan.${key}.title`),
    document: urlsOf(draft, `plan.${key}.document`)[0],
  })),
});

export function projectFieldAt(path: string, { draft }: ListingFormState) {
  const [name, position, part] = path.split('.');
  if (name === 'plans' && part) return `plan.${planKeysOf(draft)[Number(position)]}.${part}`;
  return name === 'location' ? 'address' : sharedFieldAt(path);
}
