import { z } from 'zod';
import { id, listOf, paging, requiredText, text, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { HOME_SECTIONS, SEO_PAGES, SITE_PAGES } from '../rules/catalogue.ts';
import { isSitePath } from '../rules/routes.ts';
import { article } from './articles.ts';
import { faq, seoSetting, sitePage } from './content.ts';
import { slide } from './homepage.ts';

const access = ['admin'] as const;
const position = z.int32().min(0);

/** Adding, changing and removing one kind of content. A change leaves out what stays the same. */
function editing<Fields extends z.ZodRawShape, Item extends z.ZodType>(
  { path, noun, tag }: Record<'path' | 'noun' | 'tag', string>,
  fields: Fields,
  data: Item,
) {
  const shared = { access, tags: [tag] };
  const one = { ...shared, path: `${path}/:id` };
  const changes = { ...z.object(fields).partial().shape, id };
  return [
    defineOperation({
      ...shared,
      method: 'POST',
      path,
      summary: `Add ${noun}`,
      input: fields,
      reply: { data },
    }),
    defineOperation({
      ...one,
      method: 'PATCH',
      summary: `Change ${noun}`,
      input: changes,
      reply: { data },
    }),
    defineOperation({
      ...one,
      method: 'DELETE',
      summary: `Remove ${noun}`,
      input: { id },
      reply: { data: z.null() },
    }),
  ] as const;
}

export const [addFaq, changeFaq, removeFaq] = editing(
  { path: 'admin/faqs', noun: 'a question', tag: 'faqs' },
  { question: requiredText(300), answer: requiredText(5000), position: position.optional() },
  faq,
);

export const [addSlide, changeSlide, removeSlide] = editing(
  { path: 'admin/slides', noun: 'a slide of the home page', tag: 'home' },
  {
    image: z.file(),
    title: requiredText(120),
    link: text(500)
      .refine(
        (link) => link === '' || isSitePath(link),
        'Use a path on this site, such as /search.',
      )
      .optional(),
    position: position.optional(),
  },
  slide,
);

export const [addArticle, changeArticle, removeArticle] = editing(
  { path: 'admin/articles', noun: 'an article', tag: 'articles' },
  {
    title: requiredText(200),
    summary: requiredText(500),
    description: requiredText(100_000),
    image: z.file().optional(),
    category_id: id.nullable().optional(),
    /** Now, unless given. It stays unseen until then. */
    published_at: timestamp.optional(),
  },
  article,
);

export const [addReportReason, changeReportReason, removeReportReason] = editing(
  { path: 'admin/report-reasons', noun: 'a reason for reports', tag: 'report-reasons' },
  { reason: requiredText(200) },
  z.object({ id, reason: z.string() }),
);

export const listAllArticles = defineOperation({
  method: 'GET',
  path: 'admin/articles',
  summary: 'Every article, including those to be published later',
  access,
  tags: ['articles'],
  input: paging,
  reply: listOf(article),
});

export const listSlides = defineOperation({
  method: 'GET',
  path: 'admin/slides',
  summary: 'The slides of the home page, in order',
  access,
  tags: ['home'],
  reply: listOf(slide),
});

const sectionChoice = z.object({
  type: z.enum(HOME_SECTIONS),
  /** With `""`, the built-in title in the reader's language. */
  title: text(120).default(''),
  is_shown: z.boolean().default(true),
});
export type SectionChoice = z.output<typeof sectionChoice>;

export const listHomeSections = defineOperation({
  method: 'GET',
  path: 'admin/home-sections',
  summary: 'Every section of the home page, in order',
  access,
  tags: ['home'],
  reply: { data: z.array(sectionChoice) },
});

export const arrangeHomeSections = defineOperation({
  method: 'PUT',
  path: 'admin/home-sections',
  summary: 'Order, name and hide the sections of the home page. Any left out are hidden',
  access,
  tags: ['home'],
  input: { sections: z.array(sectionChoice).min(1).max(HOME_SECTIONS.length) },
  reply: { data: z.array(sectionChoice) },
});

export const saveSitePage = defineOperation({
  method: 'PUT',
  path: 'admin/pages/:name',
  summary: 'Write the About page, the privacy policy or the terms',
  access,
  tags: ['pages'],
  input: { name: z.enum(SITE_PAGES), text: text(200_000) },
  reply: { data: sitePage },
});

export const saveSeoSetting = defineOperation({
  method: 'PUT',
  path: 'admin/seo/:page',
  summary: "Describe a page to search engines. Empty text brings back the page's own",
  access,
  tags: ['seo'],
  input: {
    page: z.enum(SEO_PAGES),
    title: text(300).default(''),
    description: text(1000).default(''),
    keywords: text(1000).default(''),
    /** The picture stays unless another is sent, or `remove_image` is set. */
    image: z.file().optional(),
    remove_image: z.boolean().optional(),
  },
  reply: { data: seoSetting },
});
