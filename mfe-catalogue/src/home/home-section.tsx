import type { HomeSection as Section } from '@terrace/contracts/catalogue/homepage';
import { Link } from '@terrace/sdk';
import { SectionHeader } from '@terrace/ui/layout';
import { ArrowRight } from 'lucide-react';
import { AgentCard } from '../cards/agent-card.tsx';
import { ArticleCard } from '../cards/article-card.tsx';
import { CardRow } from '../cards/card.tsx';
import { ProjectCard } from '../cards/project-card.tsx';
import { PropertyCard } from '../cards/property-card.tsx';
import { useLabels } from '../labels/use-labels.ts';
import styles from './home.module.css';
import { CategoryTiles, CityTiles } from './tiles.tsx';

const FULL_LISTS: Partial<Record<Section['type'], string>> = {
  newest_for_sale: '/search?property_type=0',
  newest_for_rent: '/search?property_type=1',
  most_viewed: '/search?sort=most_viewed',
  projects: '/all-projects',
  agents: '/all-agents',
  articles: '/articles',
};

function Content({ section }: { section: Section }) {
  switch (section.type) {
    case 'categories':
      return <CategoryTiles categories={section.data} />;
    case 'cities':
      return <CityTiles cities={section.data} />;
    case 'projects':
      return (
        <CardRow>
          {section.data.map((project) => (
            <ProjectCard key={project.id} project={project} />
          ))}
        </CardRow>
      );
    case 'agents':
      return (
        <CardRow>
          {section.data.map((agent) => (
            <AgentCard key={agent.id} agent={agent} />
          ))}
        </CardRow>
      );
    case 'articles':
      return (
        <CardRow>
          {section.data.map((article) => (
            <ArticleCard key={article.id} article={article} />
          ))}
        </CardRow>
      );
    case 'faqs':
      return null;
    default:
      return (
        <CardRow>
          {section.data.map((property) => (
            <PropertyCard key={property.id} property={property} />
          ))}
        </CardRow>
      );
  }
}

export function HomeSection({ section }: { section: Section }) {
  const label = useLabels();
  const title = label(`section.${section.type}`);
  const fullList = FULL_LISTS[section.type];
  const seeAll = fullList && (
    <Link to={fullList} className={styles.seeAll} aria-label={label('home.seeAllOf', { title })}>
      {label('home.seeAll')}
      <ArrowRight size={16} />
    </Link>
  );
  return (
    <section className={styles.section}>
      <SectionHeader title={title} actions={seeAll} />
      <Content section={section} />
    </section>
  );
}
