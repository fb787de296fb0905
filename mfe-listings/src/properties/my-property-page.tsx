import type { ParameterValue } from '@terrace/contracts/catalogue/property';
import type { OwnProperty } from '@terrace/contracts/listings/own-properties';
import { useFormat } from '@terrace/sdk';
import { Panel } from '@terrace/ui/layout';
import { Picture } from '@terrace/ui/picture';
import { useAnswerText, useTerm } from '@terrace/ui/use-term';
import { useLabels } from '../labels/use-labels.ts';
import { Facts } from '../preview/facts.tsx';
import { PreviewPage } from '../preview/preview-page.tsx';
import { loadOwnProperty, WithOwnProperty } from './own-property.tsx';
import { usePrice } from './use-price.ts';

export const load = loadOwnProperty;

function PropertyPreview({ property }: { property: OwnProperty }) {
  const label = useLabels();
  const term = useTerm();
  const answerText = useAnswerText();
  const format = useFormat();

  function shown({ value, unit, code, name, type_of_parameter: type }: ParameterValue) {
    if (type === 'file')
      return <Picture src={String(value)} alt={name} sizes="200px" ratio="3 / 2" />;
    if (typeof value === 'string') return answerText(value, type);
    return unit ? format.area(value, unit) : code === 'year_built' ? value : format.number(value);
  }

  const details: [string, string][] = [
    [label('field.offer'), label(`offer.${property.property_type}`)],
    [label('field.category_id'), term(property.category.category)],
  ];
  if (property.client_address)
    details.push([label('field.clientAddress'), property.client_address]);
  const photos = [property.title_image, ...property.gallery.map(({ image_url: url }) => url)];
  return (
    <PreviewPage
      kind="property"
      listing={property}
      photos={photos}
      lead={usePrice(property)}
      address={property.address}
    >
      <Facts
        title={label('step.details')}
        facts={[
          ...details,
          ...property.parameters.map(
            (parameter) => [term(parameter.name), shown(parameter)] as const,
          ),
        ]}
      />
      <Facts
        title={label('step.facilities')}
        facts={property.assign_facilities.map(({ name, distance, unit }) => [
          term(name),
          format.distance(distance, unit),
        ])}
      />
      {property.three_d_image && (
        <Panel title={label('field.panorama')}>
          <Picture src={property.three_d_image} alt="" sizes="860px" ratio="2 / 1" />
        </Panel>
      )}
    </PreviewPage>
  );
}

export default function MyPropertyPage() {
  return <WithOwnProperty>{(property) => <PropertyPreview property={property} />}</WithOwnProperty>;
}
