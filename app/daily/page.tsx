export { default, generateMetadata } from './[date]/page';
