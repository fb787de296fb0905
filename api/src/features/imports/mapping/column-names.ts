import type { ImportField } from '@terrace/contracts/rules/imports';

const names = (list: string) => list.trim().split(/\s+/);

/** What each field is called, best name first: in lower case, without accents or separators. */
export const COLUMN_NAMES: Record<ImportField, string[]> = {
  /** In this site's own exports. */
  terrace_id: names('terraceid'),
  id: names(`listingid propertyid id externalid reference ref referencenumber refno listingkey
    mlsid mlsnumber mls referencia`),
  title: names('title listingtitle propertytitle headline propertyname name titulo titre titel'),
  description: names(`description propertydescription fulldescription publicremarks desc details
    summary descripcion beschreibung`),
  price: names(`price listprice listingprice askingprice saleprice pricesale sellingprice
    purchaseprice priceamount precio prix preis kaufpreis prezzo preco prijs`),
  rent: names('rent rentprice rentalprice pricerent pricerental rentamount alquiler loyer miete'),
  currency: names('currency currencycode pricecurrency moneda devise wahrung'),
  rent_period: names(`rentduration rentperiod rentalperiod rentfrequency pricefrequency pricefreq
    priceperiod period frequency`),
  offer: names(`listingtype offertype transactiontype saleorrent salerent forsaleorrent offer
    transaction operation purpose operacion`),
  status: names('status listingstatus propertystatus'),
  category: names('category propertycategory propertysubtype hometype housetype propertytype'),
  /** Files use this name both for sale or rent and for the category. */
  type: names('type propertytype tipo typ'),
  bedrooms: names(`bedrooms bedroom beds bed bedrms bdrms br dormitorios habitaciones chambres
    schlafzimmer`),
  bathrooms: names('bathrooms bathroom baths bath ba banos sallesdebain badezimmer'),
  parking: names('parking parkingspaces garages garagespaces carspaces'),
  year_built: names(
    'yearbuilt yrbuilt builtyear yearofconstruction constructionyear built baujahr',
  ),
  floor_area: names(`floorarea livingarea living floorsize floorspace builtarea constructedarea
    interiorarea housesize area size surface superficie wohnflache`),
  plot_area: names('plotarea plotsize lotarea lotsize landarea landsize plot lot land parcela'),
  address: names(`address streetaddress fulladdress address1 addressline1 street streetname
    direccion adresse strasse`),
  street_number: names('streetnumber housenumber streetno houseno hausnummer'),
  postal_code: names('postalcode postcode zipcode zip codigopostal codepostal plz'),
  city: names('city town cityname municipality locality ciudad ville stadt ort'),
  state: names('state stateorprovince stateprovince province region provincia bundesland county'),
  country: names('country countryname countrycode pais pays'),
  latitude: names('latitude lat latitud breitengrad'),
  longitude: names('longitude long lng lon longitud langengrad'),
  photos: names(`photos photo images image pictures picture gallery cover coverimage mainimage
    mainphoto titleimage fotos foto imagenes bilder`),
};

/** The words of a name or a value, in lower case and without accents. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .match(/[\p{L}\p{N}]+|\p{Sc}/gu) ?? [];

export const compact = (text: string) => wordsOf(text).join('');
