import { getHomepage } from '@terrace/contracts/catalogue/homepage';
import { type PageLoader, usePageHead, useQuery } from '@terrace/sdk';
import { Page } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { CardSkeletons } from '../cards/card.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { Hero } from './hero.tsx';
import { HomeSection } from './home-section.tsx';
import styles from './home.module.css';

export const load: PageLoader = ({ read }) => read(getHomepage, {});

export default function HomePage() {
  const label = useLabels();
  const home = useQuery(getHomepage, {});
  usePageHead({ description: label('home.intro') });
  return (
    <>
      <Hero />
      <Page className={styles.sections}>
        <QueryState query={home} loading={<CardSkeletons />}>
          {({ data }) =>
            data.sections.map((section) => <HomeSection key={section.type} section={section} />)
          }
        </QueryState>
      </Page>
    </>
  );
}
