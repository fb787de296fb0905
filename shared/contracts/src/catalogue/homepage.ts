import { z } from 'zod';
import { defineOperation } from '../core/operation.ts';
import { agent } from './agents.ts';
import { articleCard } from './articles.ts';
import { projectCard } from './projects.ts';
import { propertyCard } from './property.ts';
import { category, city } from './taxonomy.ts';

/** `title` is in English; translate by `type`. */
const section = <const Type extends string, Item extends z.ZodType>(type: Type, item: Item) =>
  z.object({ type: z.literal(type), title: z.string(), data: z.array(item) });

const homeSection = z.discriminatedUnion('type', [
  section('newest_for_sale', propertyCard),
  section('newest_for_rent', propertyCard),
  section('most_viewed', propertyCard),
  section('categories', category),
  section('cities', city),
  section('projects', projectCard),
  section('agents', agent),
  section('articles', articleCard),
]);
export type HomeSection = z.output<typeof homeSection>;

export const getHomepage = defineOperation({
  method: 'GET',
  path: 'homepage-data',
  summary: "The home page's sections in order. An empty section is left out",
  access: 'public',
  tags: ['properties', 'projects', 'categories', 'articles'],
  reply: { data: z.object({ sections: z.array(homeSection) }) },
});
