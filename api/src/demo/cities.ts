export interface Neighbourhood {
  name: string;
  /** Away from open water, so that homes scattered around it are on land. */
  centre: readonly [latitude: number, longitude: number];
  streets: readonly string[];
  /** The usual asking price of a square foot, in dollars. */
  rate: number;
  /** Flats and offices go to the central ones; villas, cabins and plots to the leafy ones. */
  setting: 'central' | 'leafy';
}

export interface DemoCity {
  name: string;
  state: string;
  areaCode: string;
  neighbourhoods: readonly Neighbourhood[];
}

const area =
  (setting: Neighbourhood['setting']) =>
  (name: string, centre: Neighbourhood['centre'], rate: number, streets: string) => ({
    name,
    centre,
    rate,
    setting,
    streets: streets.split(', '),
  });
const central = area('central');
const leafy = area('leafy');

export const COUNTRY = 'United States';

export const CITIES = {
  austin: {
    name: 'Austin',
    state: 'Texas',
    areaCode: '512',
    neighbourhoods: [
      central('Bouldin Creek', [30.2505, -97.7555], 590, 'W Mary Street, W Annie Street'),
      central('East Austin', [30.2665, -97.7215], 510, 'Chicon Street, E 11th Street'),
      central('Hyde Park', [30.3055, -97.7295], 490, 'Avenue G, Duval Street'),
      leafy('Tarrytown', [30.3005, -97.7685], 660, 'Exposition Boulevard, Bowman Avenue'),
      leafy('Allandale', [30.3405, -97.7435], 450, 'Shoal Creek Boulevard, Greenlawn Parkway'),
    ],
  },
  denver: {
    name: 'Denver',
    state: 'Colorado',
    areaCode: '303',
    neighbourhoods: [
      central('Capitol Hill', [39.7335, -104.9795], 410, 'Pearl Street, Logan Street'),
      central('Highland', [39.7635, -105.0135], 520, 'Tejon Street, W 34th Avenue'),
      central('Five Points', [39.7545, -104.9775], 450, 'Welton Street, Champa Street'),
      leafy('Park Hill', [39.7505, -104.9225], 400, 'Montview Boulevard, Forest Parkway'),
      leafy('Hilltop', [39.7195, -104.9275], 540, 'Dahlia Street, E 3rd Avenue'),
    ],
  },
  portland: {
    name: 'Portland',
    state: 'Oregon',
    areaCode: '503',
    neighbourhoods: [
      central('Pearl District', [45.5275, -122.6835], 450, 'NW Johnson Street, NW 12th Avenue'),
      central('Buckman', [45.5175, -122.6495], 370, 'SE Belmont Street, SE Stark Street'),
      central('Boise', [45.5505, -122.6715], 360, 'N Failing Street, N Williams Avenue'),
      leafy('Alameda', [45.5485, -122.6355], 390, 'NE Alameda Street, NE Fremont Street'),
      leafy('Hillsdale', [45.4795, -122.6955], 330, 'SW Sunset Boulevard, SW Vermont Street'),
    ],
  },
  chicago: {
    name: 'Chicago',
    state: 'Illinois',
    areaCode: '312',
    neighbourhoods: [
      central('Wicker Park', [41.9085, -87.6785], 410, 'N Hoyne Avenue, W Pierce Avenue'),
      central('West Loop', [41.8815, -87.6535], 470, 'W Madison Street, N Morgan Street'),
      central('Lincoln Park', [41.9215, -87.6495], 510, 'N Halsted Street, W Webster Avenue'),
      leafy('Beverly', [41.7155, -87.6745], 230, 'S Longwood Drive, S Seeley Avenue'),
      leafy('Norwood Park', [41.9875, -87.8035], 280, 'N Newark Avenue, W Hurlbut Street'),
    ],
  },
  nashville: {
    name: 'Nashville',
    state: 'Tennessee',
    areaCode: '615',
    neighbourhoods: [
      central('Germantown', [36.1775, -86.7895], 480, '5th Avenue N, Monroe Street'),
      central('12 South', [36.1245, -86.7895], 520, 'Linden Avenue, Paris Avenue'),
      central('Lockeland Springs', [36.1775, -86.7405], 420, 'Holly Street, Woodland Street'),
      leafy('Green Hills', [36.1005, -86.8195], 450, 'Hobbs Road, Lone Oak Road'),
      leafy('West Meade', [36.1065, -86.8855], 390, 'Brook Hollow Road, Jocelyn Hollow Road'),
    ],
  },
  atlanta: {
    name: 'Atlanta',
    state: 'Georgia',
    areaCode: '404',
    neighbourhoods: [
      central('Midtown', [33.7795, -84.3815], 410, 'Juniper Street NE, Myrtle Street NE'),
      central('Inman Park', [33.7595, -84.3565], 440, 'Euclid Avenue NE, Elizabeth Street NE'),
      central(
        'Old Fourth Ward',
        [33.7635, -84.3715],
        380,
        'Glen Iris Drive NE, Highland Avenue NE',
      ),
      leafy(
        'Morningside',
        [33.7955, -84.3555],
        430,
        'N Morningside Drive NE, E Rock Springs Road NE',
      ),
      leafy('Kirkwood', [33.7535, -84.3235], 310, 'Howard Street NE, Oakview Road NE'),
    ],
  },
  sanDiego: {
    name: 'San Diego',
    state: 'California',
    areaCode: '619',
    neighbourhoods: [
      central('North Park', [32.7455, -117.1295], 760, '30th Street, Dwight Street'),
      central('Hillcrest', [32.7475, -117.1615], 700, 'Robinson Avenue, Fourth Avenue'),
      central('East Village', [32.7125, -117.1535], 640, 'Market Street, Island Avenue'),
      leafy('Kensington', [32.7655, -117.1055], 790, 'Marlborough Drive, Adams Avenue'),
      leafy('Mission Hills', [32.7525, -117.1825], 850, 'Sunset Boulevard, Fort Stockton Drive'),
    ],
  },
  minneapolis: {
    name: 'Minneapolis',
    state: 'Minnesota',
    areaCode: '612',
    neighbourhoods: [
      central('North Loop', [44.9845, -93.2785], 350, 'N 5th Street, N 3rd Street'),
      central('Whittier', [44.9565, -93.2795], 220, 'Blaisdell Avenue, W 26th Street'),
      central('Lowry Hill East', [44.9555, -93.2925], 250, 'Bryant Avenue S, Colfax Avenue S'),
      leafy('Fulton', [44.9105, -93.3205], 330, 'Zenith Avenue S, W 51st Street'),
      leafy('Longfellow', [44.9435, -93.2205], 240, '36th Avenue S, E 33rd Street'),
    ],
  },
} as const satisfies Record<string, DemoCity>;

export const ALL_CITIES: readonly DemoCity[] = Object.values(CITIES);
